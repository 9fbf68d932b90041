import { bitAt, cellAtIndex, indexOfCell, leverBit } from '../changes.ts';
import { type CrateMove, moveCrate, settleCrates } from '../crates.ts';
import type { Hero } from '../elements/hero.ts';
import { Lever } from '../elements/lever.ts';
import { Portal } from '../elements/portal.ts';
import type { Cell } from '../level.ts';
import { BOARD_CELLS, CELL_PX } from '../rules.ts';
import type { Terrain } from '../terrain.ts';
import type { Emit } from './events.ts';

/** What Ricky's steps set off: portals, bridges, levers and crates. It is a part of `HeroMoveHandler`. */
export class Workings {
  constructor(
    private readonly terrain: Terrain,
    private readonly emit: Emit,
  ) {}

  /** Ricky is exactly in a cell, beside a crate that can be pushed. */
  push(hero: Hero, way: number): void {
    const { column, row } = hero.cell;
    const move = { from: { column: column + way, row }, to: { column: column + 2 * way, row } };
    moveCrate(this.terrain, move);
    const settled = settleCrates(this.terrain, hero);
    this.emit({ type: 'crate-pushed', cell: move.from, to: move.to, isChange: settled.some(isDrop) });
    this.tellOf([move, ...settled]);
  }

  /** After a step that moved him. `column` and `row` were his cell before it. */
  afterStep(hero: Hero, column: number, row: number): void {
    const { terrain } = this;
    const before = terrain.changes;
    const isExact = hero.x % CELL_PX === 0 && hero.y % CELL_PX === 0;
    if (isExact) this.passPortal(hero);
    if (Math.round(hero.x / CELL_PX) !== column || Math.round(hero.y / CELL_PX) !== row) {
      this.crossBridges({ column, row }, hero.cell);
      this.throwLever(hero.cell);
    }
    // His picture frees a cell only as he comes exactly into another, so any other step leaves the crates settled.
    if (isExact || terrain.changes !== before) this.tellOf(settleCrates(terrain, hero));
  }

  private passPortal(hero: Hero): void {
    const portal = this.terrain.at(hero.x / CELL_PX, hero.y / CELL_PX);
    if (!(portal instanceof Portal) || !portal.twin) return;
    hero.x = portal.twin.column * CELL_PX;
    hero.y = portal.twin.row * CELL_PX;
    this.emit({ type: 'portal-passed', cell: portal.home, to: portal.twin, pair: portal.pair });
  }

  private crossBridges(from: Cell, to: Cell): void {
    const { terrain } = this;
    const left = terrain.standingBridgeUnder(from.column, from.row);
    const reached = terrain.standingBridgeUnder(to.column, to.row);
    if (left?.number === reached?.number) return;
    if (left) {
      terrain.changes = { ...terrain.changes, bridges: terrain.changes.bridges | bitAt(left.number) };
      this.emit({ type: 'bridge-fell', cell: left.home, bridge: left });
    }
    if (reached) this.emit({ type: 'bridge-stepped-on', cell: reached.home, bridge: reached });
  }

  private throwLever(cell: Cell): void {
    const { terrain } = this;
    const lever = terrain.at(cell.column, cell.row);
    if (!(lever instanceof Lever)) return;
    const thrown = { ...terrain.changes, levers: terrain.changes.levers ^ leverBit(lever.colour) };
    const smashed = terrain.blocks
      .filter((block) => block.isShut(thrown) && terrain.hasCrate(block.home.column, block.home.row))
      .map(({ home }) => indexOfCell(home));
    const crates = smashed.length > 0 ? thrown.crates.filter((index) => !smashed.includes(index)) : thrown.crates;
    terrain.changes = { ...thrown, crates };
    this.emit({ type: 'lever-thrown', cell, colour: lever.colour });
    for (const index of smashed) this.emit({ type: 'crate-smashed', cell: cellAtIndex(index) });
  }

  private tellOf(moves: readonly CrateMove[]): void {
    for (const [place, move] of moves.entries()) {
      const { from, to } = move;
      this.emit({ type: 'crate-moved', cell: from, to });
      if (!isDrop(move)) continue;
      const next = moves.find((each, at) => at > place && indexOfCell(each.from) === indexOfCell(to));
      if (to.row === BOARD_CELLS) this.emit({ type: 'crate-lost', cell: from });
      else if (!next || !isDrop(next)) this.emit({ type: 'crate-landed', cell: to });
    }
  }
}

function isDrop({ from, to }: CrateMove): boolean {
  return to.row > from.row;
}
