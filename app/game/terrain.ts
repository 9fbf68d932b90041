import { type Changes, hasBit, indexOfCell, NO_CHANGES } from './changes.ts';
import { Belt } from './elements/belt.ts';
import { Block } from './elements/block.ts';
import { Bridge } from './elements/bridge.ts';
import { Rope } from './elements/rope.ts';
import type { Static } from './elements/static.ts';
import { kindOf } from './elements/table.ts';
import type { Grid } from './level.ts';
import { BOARD_CELLS } from './rules.ts';

const CELL_COUNT = BOARD_CELLS * BOARD_CELLS;

/** What a cell is, as bits: a step asks this many times, and the solver takes millions of steps. */
const FIRM = 1;
const CRATE = 2;
const LADDER = 4;
const ROPE = 8;
const BARS_CRATES = 16;
const RUNS_LEFT = 32;
const RUNS_RIGHT = 64;

/** What blocks Ricky and what holds him, as his changes have left it. */
export class Terrain {
  readonly belts: readonly Belt[];
  readonly blocks: readonly Block[];
  /** Every cell of every bridge. */
  readonly bridges: readonly Bridge[];
  private readonly byCell: (Static | undefined)[] = new Array(CELL_COUNT).fill(undefined);
  private readonly traits = new Uint8Array(CELL_COUNT);
  private current: Changes = NO_CHANGES;

  constructor(grid: Grid, scenery: readonly Static[]) {
    [...grid.join('')].forEach((symbol, index) => {
      this.mark(index, BARS_CRATES, kindOf(symbol).barsCrates);
    });
    for (const element of scenery) {
      const index = indexOfCell(element.home);
      this.byCell[index] = element;
      this.mark(index, FIRM, element.solid);
      this.mark(index, LADDER, element.climbable);
      this.mark(index, ROPE, element instanceof Rope);
      if (element instanceof Belt) this.mark(index, element.way < 0 ? RUNS_LEFT : RUNS_RIGHT, true);
    }
    this.belts = scenery.filter((element) => element instanceof Belt);
    this.blocks = scenery.filter((element) => element instanceof Block);
    this.bridges = scenery.filter((element) => element instanceof Bridge);
  }

  get changes(): Changes {
    return this.current;
  }

  /** It costs only as much as differs from the value before. */
  set changes(next: Changes) {
    const { levers, bridges, crates } = this.current;
    this.current = next;
    if (next.levers !== levers) {
      for (const block of this.blocks) this.mark(indexOfCell(block.home), FIRM, block.isShut(next));
    }
    if (next.bridges !== bridges) {
      for (const { home, number } of this.bridges) this.mark(indexOfCell(home), FIRM, !hasBit(next.bridges, number));
    }
    if (next.crates !== crates) {
      for (const index of crates) this.mark(index, CRATE, false);
      for (const index of next.crates) this.mark(index, CRATE, true);
    }
  }

  /** Ground, a belt, a standing bridge, a shut block, a crate, or the wall beyond any edge but the bottom. */
  isSolid(column: number, row: number): boolean {
    return column < 0 || column >= BOARD_CELLS || row < 0 || this.has(column, row, FIRM | CRATE);
  }

  isLadder(column: number, row: number): boolean {
    return this.has(column, row, LADDER);
  }

  isRope(column: number, row: number): boolean {
    return this.has(column, row, ROPE);
  }

  hasCrate(column: number, row: number): boolean {
    return this.has(column, row, CRATE);
  }

  hasFloor(column: number, row: number): boolean {
    return this.has(column, row + 1, FIRM | CRATE | LADDER);
  }

  /** Whether a crate could be there, were Ricky elsewhere. */
  admitsCrate(column: number, row: number): boolean {
    return !this.isSolid(column, row) && !this.has(column, row, BARS_CRATES);
  }

  /** The way that the belt under the cell runs, or 0 if there is none. */
  beltUnder(column: number, row: number): -1 | 0 | 1 {
    if (this.has(column, row + 1, RUNS_RIGHT)) return 1;
    return this.has(column, row + 1, RUNS_LEFT) ? -1 : 0;
  }

  standingBridgeUnder(column: number, row: number): Bridge | undefined {
    const element = this.at(column, row + 1);
    return element instanceof Bridge && this.has(column, row + 1, FIRM) ? element : undefined;
  }

  at(column: number, row: number): Static | undefined {
    return isOnBoard(column, row) ? this.byCell[row * BOARD_CELLS + column] : undefined;
  }

  private has(column: number, row: number, traits: number): boolean {
    return isOnBoard(column, row) && ((this.traits[row * BOARD_CELLS + column] as number) & traits) !== 0;
  }

  private mark(index: number, trait: number, isSo: boolean): void {
    const traits = this.traits[index] as number;
    this.traits[index] = isSo ? traits | trait : traits & ~trait;
  }
}

function isOnBoard(column: number, row: number): boolean {
  return column >= 0 && column < BOARD_CELLS && row >= 0 && row < BOARD_CELLS;
}
