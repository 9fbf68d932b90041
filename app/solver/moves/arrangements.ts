import { type Changes, keyOfChanges } from '../../game/changes.ts';
import { BOARD_CELLS, CELL_PX } from '../../game/rules.ts';
import type { Terrain } from '../../game/terrain.ts';
import type { Meter } from '../limits.ts';
import { withRoom } from '../tables/growing.ts';
import { xOf, yOf } from './places.ts';

/** The farthest cell that has a say in a move is this far from his own. */
const REACH_CELLS = 2;
/** His own cell may be the one below the board. */
const ROW_COUNT = BOARD_CELLS + 1 + 2 * REACH_CELLS;
/** The bits of the rows from two above him to two below: a diamond round his cell. */
const DIAMOND = [0b00100, 0b01110, 0b11111, 0b01110, 0b00100] as const;

const COST_STATES = { arrangement: 12, crate: 0.5 };

/** Numbers the ways in which the levers, bridges and crates can be. Keys and gems are no part of one. */
export class Arrangements {
  private readonly all: Changes[] = [];
  private readonly ids = new Map<string, number>();
  /** For each row of each: a bit for every solid cell, and then one for every crate. */
  private rows: Int32Array = new Int32Array(16 * ROW_COUNT);

  constructor(
    private readonly terrain: Terrain,
    private readonly meter: Meter,
  ) {}

  get count(): number {
    return this.all.length;
  }

  changesOf(arrangement: number): Changes {
    return this.all[arrangement] as Changes;
  }

  idOf(changes: Changes): number {
    const bare = changes.keys === 0n && changes.gems === 0n ? changes : { ...changes, keys: 0n, gems: 0n };
    const key = keyOfChanges(bare);
    const known = this.ids.get(key);
    if (known !== undefined) return known;
    const id = this.all.push(bare) - 1;
    this.ids.set(key, id);
    this.noteRows(id, bare);
    this.meter.states += COST_STATES.arrangement + COST_STATES.crate * bare.crates.length;
    return id;
  }

  /**
   * What is solid and what is a crate near a place, as one number. It decides every move from there to the next cell
   * that changes nothing, so arrangements that agree on it share those moves.
   */
  surroundingsOf(arrangement: number, place: number): number {
    const { rows } = this;
    const column = Math.round(xOf(place) / CELL_PX);
    let at = 2 * (arrangement * ROW_COUNT + Math.round(yOf(place) / CELL_PX));
    let bits = 0;
    for (let line = 0; line < DIAMOND.length; line++, at += 2) {
      const mask = DIAMOND[line] as number;
      const unused = Math.abs(line - REACH_CELLS);
      const width = DIAMOND.length - 2 * unused;
      bits = (bits << width) | ((((rows[at] as number) >> column) & mask) >> unused);
      bits = (bits << width) | ((((rows[at + 1] as number) >> column) & mask) >> unused);
    }
    return bits;
  }

  private noteRows(id: number, changes: Changes): void {
    const { terrain } = this;
    terrain.changes = changes;
    this.rows = withRoom(this.rows, 2 * ROW_COUNT * (id + 1));
    for (let row = 0; row < BOARD_CELLS; row++) {
      let [solids, crates] = [0, 0];
      for (let column = 0; column < BOARD_CELLS; column++) {
        if (!terrain.isSolid(column, row)) continue;
        solids |= 1 << (column + REACH_CELLS);
        if (terrain.hasCrate(column, row)) crates |= 1 << (column + REACH_CELLS);
      }
      const at = 2 * (id * ROW_COUNT + row + REACH_CELLS);
      this.rows[at] = solids;
      this.rows[at + 1] = crates;
    }
  }
}
