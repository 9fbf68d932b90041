import type { GameTypes, Setup } from '../../arcade/tabletop/game.ts';
import type { Table } from '../../arcade/tabletop/table.ts';

export type Colour = 'blue' | 'red' | 'green' | 'yellow' | 'cyan' | 'magenta' | 'dim';
export type Paint = (colour: Colour, text: string) => string;

/** How one game looks in a terminal. */
export interface TerminalView<T extends GameTypes> {
  /** The board. It is printed as it is, so no player's text may be in it. */
  draw(position: T['position'], paint: Paint): string[];
  /** The lines under the board. */
  standing(table: Table<T>): string[];
  /** The history's move of this number; for 0, what came before the first. */
  describe(table: Table<T>, number: number): string[];
  describeHint(position: T['position'], move: T['move']): string;
  /** What to type for a move. */
  readonly help: string;
  /** The move that Enter alone makes, if any. */
  readonly onEnter?: string;
  /** The same players again. */
  rematch(setup: Setup<T>, seed: number): Setup<T>;
  toJson(table: Table<T>): object;
}
