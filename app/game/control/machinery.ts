import { cellAtIndex, indexOfCell, type Switches } from '../changes.ts';
import { type CrateMove, isCrateWaitingFor, moveCrate, settleCrates } from '../crates.ts';
import { CRATE_PUSHED } from '../elements/crate.ts';
import type { Hero } from '../elements/hero.ts';
import type { ContactKind, MechanismHost } from '../elements/mechanism.ts';
import type { ChangeKind, Emit } from '../events.ts';
import type { Cell } from '../level.ts';
import { BOARD_CELLS, CELL_PX } from '../rules.ts';
import type { Terrain } from '../terrain.ts';
import { FIRM } from '../traits.ts';
import type { Step } from './next-step.ts';

/** Runs what Ricky's steps set off: the mechanisms that he meets, and the crates. It is a part of `HeroMoveHandler`. */
export class Machinery implements MechanismHost {
  constructor(
    readonly terrain: Terrain,
    readonly emit: Emit,
  ) {}

  /** Ricky is exactly in a cell, beside a crate that can be pushed. */
  push(hero: Hero, way: number): void {
    const { column, row } = hero.cell;
    const move = { from: { column: column + way, row }, to: { column: column + 2 * way, row } };
    moveCrate(this.terrain, move);
    const settled = settleCrates(this.terrain, hero);
    this.emit({ type: 'changed', kind: CRATE_PUSHED, cell: move.from, isCounted: settled.some(isDrop) });
    this.report([move, ...settled]);
  }

  /** After a step that moved him. */
  afterStep(hero: Hero, { dx, dy }: Step): void {
    const { terrain } = this;
    const { x, y } = hero;
    const { revision } = terrain;
    const isExact = x % CELL_PX === 0 && y % CELL_PX === 0;
    if (isExact) this.contact('arrived', hero, hero.cell, hero.cell);

    const column = Math.round((x - dx) / CELL_PX);
    const row = Math.round((y - dy) / CELL_PX);
    if (Math.round(hero.x / CELL_PX) !== column || Math.round(hero.y / CELL_PX) !== row) {
      const [from, to] = [{ column, row }, hero.cell];
      this.contact('stepped-off', hero, below(from), from);
      this.contact('stepped-on', hero, below(to), from);
      this.contact('entered', hero, to, from);
    }

    // Everything was at rest before the step. So a crate can move now only if something has changed, or if he has just
    // cleared a cell by coming exactly into the next one.
    const isChanged = terrain.revision !== revision;
    if (isChanged || (isExact && isCrateWaitingFor(terrain, hero, x / CELL_PX - dx, y / CELL_PX - dy))) {
      this.report(settleCrates(terrain, hero));
    }
  }

  setSwitches(switches: Partial<Switches>, kind: ChangeKind, cell: Cell): void {
    const { terrain } = this;
    terrain.changes = { ...terrain.changes, ...switches };
    this.emit({ type: 'changed', kind, cell, isCounted: true });

    const { crates } = terrain.changes;
    const smashed = crates.filter((index) => terrain.traitsAt(index) & FIRM);
    if (smashed.length === 0) return;
    terrain.changes = { ...terrain.changes, crates: crates.filter((index) => !smashed.includes(index)) };
    for (const index of smashed) this.emit({ type: 'crate-smashed', cell: cellAtIndex(index) });
  }

  private contact(kind: ContactKind, hero: Hero, { column, row }: Cell, from: Cell): void {
    this.terrain.mechanismAt(column, row)?.react({ kind, hero, from }, this);
  }

  private report(moves: readonly CrateMove[]): void {
    for (const [index, move] of moves.entries()) {
      const { from, to } = move;
      this.emit({ type: 'crate-moved', cell: from, to });
      if (!isDrop(move)) continue;
      const next = moves.find((each, later) => later > index && indexOfCell(each.from) === indexOfCell(to));
      if (to.row === BOARD_CELLS) this.emit({ type: 'crate-lost', cell: from });
      else if (!next || !isDrop(next)) this.emit({ type: 'crate-landed', cell: to });
    }
  }
}

function isDrop({ from, to }: CrateMove): boolean {
  return to.row > from.row;
}

function below({ column, row }: Cell): Cell {
  return { column, row: row + 1 };
}
