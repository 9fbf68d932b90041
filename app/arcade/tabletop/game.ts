import type { TextId } from '../../text/catalogue.ts';
import type { Field } from './text-lines.ts';

/** The plain data of one game. Positions are never changed, only succeeded. */
export interface GameTypes {
  readonly options: unknown;
  readonly position: unknown;
  readonly move: unknown;
  /** What the player to move can see of a position. */
  readonly view: unknown;
}

export interface Seat {
  /** As it is stored. `shownSeats` translates a default one. */
  readonly name: string;
  /** `human`, `correspondent`, or one of the game's computer levels. */
  readonly who: string;
}

export interface Setup<T extends GameTypes> {
  readonly seed: number;
  readonly seats: readonly Seat[];
  readonly options: T['options'];
}

export interface Result {
  /** A seat's index, or null for a draw. */
  readonly winner: number | null;
}

/** The only one that judges. */
export interface Referee<T extends GameTypes> {
  turnOf(position: T['position']): number;
  legalMoves(position: T['position']): T['move'][];
  /** Why a move is illegal in a game that is still on, or undefined if it is legal. */
  objectionTo(position: T['position'], move: T['move']): string | undefined;
  resultOf(position: T['position']): Result | undefined;
}

export interface Notation<T extends GameTypes> {
  /** Tells how a move is written. */
  readonly moveForm: TextId;
  writeMove(move: T['move']): string;
  readMove(text: string, position: T['position']): T['move'] | undefined;
  writeOptions(options: T['options']): (readonly [key: string, value: string])[];
  /** Throws a TextError. `endLine` is where to report a field that is missing. */
  readOptions(fields: readonly Field[], endLine: number): T['options'];
}

export interface Strategy<T extends GameTypes> {
  /** Weakest first. The last gives the hints. */
  readonly levels: readonly string[];
  see(position: T['position']): T['view'];
  choose(level: string, view: T['view']): T['move'];
}

/** All that the engine knows of a game. */
export interface Game<T extends GameTypes> {
  readonly id: string;
  readonly seats: { readonly least: number; readonly most: number };
  /** For each seat, the name of a player who has given none. */
  readonly defaultNames?: readonly TextId[];
  start(setup: Setup<T>): T['position'];
  /** Asks no questions: that is for the referee. */
  after(position: T['position'], move: T['move']): T['position'];
  readonly referee: Referee<T>;
  readonly notation: Notation<T>;
  readonly strategy: Strategy<T>;
}
