import type { Cell } from '../level.ts';
import { Ground } from './ground.ts';
import type { Site } from './site.ts';

/** One cell of a bridge. Neighbours in a row stand and fall as one. */
export class Bridge extends Ground {
  /** Which of the level's bridges, in reading order: its bit in `Changes`. */
  readonly number: number;
  /** The whole bridge, from the left. */
  readonly span: readonly Cell[];

  constructor(home: Cell, { cellsLike }: Site) {
    super(home);
    const spans: Cell[][] = [];
    for (const cell of cellsLike(home)) {
      const last = spans.at(-1)?.at(-1);
      if (last?.row === cell.row && last.column === cell.column - 1) spans.at(-1)?.push(cell);
      else spans.push([cell]);
    }
    this.number = spans.findIndex((span) => span.some(({ column, row }) => column === home.column && row === home.row));
    this.span = spans[this.number] ?? [];
  }
}
