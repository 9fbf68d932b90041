import type { BoardSize } from '../tabletop/text-lines.ts';
import { HOUSE_RULES, type HouseRule } from './house-rules.ts';
import type { ActionSquare } from './squares.ts';

export const SHORTEST_SIDE = 3;
export const LARGEST_BOARD: BoardSize = { columns: 30, rows: 30 };
export const DIE_FACES = 6;
export const FIRST_SQUARE = 1;

/** The squares of one board, and the house rules that it is played under. */
export class Layout implements BoardSize {
  readonly columns: number;
  readonly rows: number;
  readonly last: number;
  /** By rising number. */
  readonly squares: readonly ActionSquare[];
  readonly reshuffleTargets: readonly number[];
  private readonly byNumber: ReadonlyMap<number, ActionSquare>;

  constructor(
    { columns, rows }: BoardSize,
    squares: readonly ActionSquare[],
    readonly houseRules: readonly HouseRule[] = [],
  ) {
    this.columns = columns;
    this.rows = rows;
    this.last = columns * rows;
    this.squares = squares.toSorted((a, b) => a.number - b.number);
    this.byNumber = new Map(squares.map((square) => [square.number, square]));
    this.reshuffleTargets = numbersFrom(FIRST_SQUARE, this.last - 1).filter(
      (number) => this.at(number)?.kind !== 'reshuffle',
    );
  }

  under(rules: readonly HouseRule[]): Layout {
    return new Layout(
      this,
      this.squares,
      HOUSE_RULES.filter((rule) => rules.includes(rule)),
    );
  }

  /** Undefined for a plain square. */
  at(number: number): ActionSquare | undefined {
    return this.byNumber.get(number);
  }

  /** From the bottom left, the rows run left and right in turn. `row` counts from the top. */
  cellOf(number: number): { readonly column: number; readonly row: number } {
    const [rank, along] = [Math.floor((number - 1) / this.columns), (number - 1) % this.columns];
    return { column: rank % 2 ? this.columns - 1 - along : along, row: this.rows - 1 - rank };
  }
}

export function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: Math.max(last - first + 1, 0) }, (_, index) => first + index);
}

export function mostActionSquares({ columns, rows }: BoardSize): number {
  return Math.floor((columns * rows) / 2);
}

/**
 * Whether one more snake would leave a square from which every roll, or every doubled roll, meets a snake.
 * With no such wall some roll always gains ground, and so the board can be finished from anywhere.
 */
export function completesWall(snakes: ReadonlySet<number>, number: number): boolean {
  const run = (from: number, step: number): number => (snakes.has(from + step) ? 1 + run(from + step, step) : 0);
  return [1, 2].some((step) => run(number, -step) + 1 + run(number, step) >= DIE_FACES);
}
