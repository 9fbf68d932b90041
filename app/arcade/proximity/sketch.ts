import { cellsAround } from './hex-grid.ts';
import { type BothSides, otherSide, type Position, type Side, signed, touched } from './position.ts';
import { type Outlook, POINT, worthIndex, worthTable } from './valuation.ts';

/** What every sketch of one search shares. */
interface Ground {
  readonly around: readonly (readonly number[])[];
  readonly worths: Int32Array;
  readonly outlook: Outlook;
  readonly isDealt: boolean;
}

/** A position as the computer imagines it: made for weighing a move from the six cells around it alone. */
export class Sketch {
  private constructor(
    private readonly ground: Ground,
    private readonly cells: readonly number[],
    /** Each cell's empty neighbours. */
    private readonly open: readonly number[],
    private readonly bags: BothSides<readonly number[]>,
    private readonly side: Side,
    readonly empties: readonly number[],
  ) {}

  /** Of equal moves, the one that comes first in `empties` is played. */
  static of(view: Position, outlook: Outlook, empties: readonly number[]): Sketch {
    const around = view.cells.map((_, cell) => cellsAround(view, cell));
    const open = around.map((cells) => cells.filter((cell) => view.cells[cell] === 0).length);
    const ground = { around, worths: worthTable(view, outlook), outlook, isDealt: view.tiles === 'dealt' };
    return new Sketch(ground, view.cells, open, view.bags, view.side, empties);
  }

  /** A bag of chosen tiles is sorted. */
  values(): readonly number[] {
    const bag = this.bags[this.side];
    return this.ground.isDealt ? bag.slice(0, 1) : bag.filter((value, index) => value !== bag[index - 1]);
  }

  cost(value: number): number {
    return this.ground.isDealt ? 0 : Math.round(this.ground.outlook.spent(value) * POINT);
  }

  /** How much better the board is for the mover after this move. */
  gain(cell: number, value: number): number {
    const { cells, open, side } = this;
    const { around, worths } = this.ground;
    const placed = signed(value, side);
    let gain = worths[worthIndex(placed, open[cell] as number)] as number;
    for (const each of around[cell] as readonly number[]) {
      const tile = cells[each] as number;
      if (tile === 0) continue;
      const openings = open[each] as number;
      gain += worths[worthIndex(touched(tile, placed), openings - 1)] as number;
      gain -= worths[worthIndex(tile, openings)] as number;
    }
    return side === 0 ? gain : 0 - gain;
  }

  after(cell: number, value: number): Sketch {
    const { ground, bags, side } = this;
    const [cells, open, placed] = [this.cells.slice(), this.open.slice(), signed(value, side)];
    cells[cell] = placed;
    for (const each of ground.around[cell] ?? []) {
      cells[each] = touched(cells[each] as number, placed);
      open[each] = (open[each] as number) - 1;
    }
    const bag = bags[side].toSpliced(bags[side].indexOf(value), 1);
    const empties = this.empties.toSpliced(this.empties.indexOf(cell), 1);
    return new Sketch(ground, cells, open, side === 0 ? [bag, bags[1]] : [bags[0], bag], otherSide(side), empties);
  }
}
