import type { Command } from '../command.ts';
import { TICKS_PER_SECOND } from '../rules.ts';

/** One command, held for a while. */
export interface Move<Kind = Command> {
  readonly command: Kind;
  readonly ticks: number;
}

export type ParsedMoves<Kind = Command> =
  { readonly moves: Move<Kind>[] } | { readonly error: string; readonly isTooLong?: true };

/** How one game's moves are written. */
export interface MoveNotation<Kind> {
  /** Captures a move's letters, and then its number. */
  readonly pattern: RegExp;
  readonly commands: ReadonlyMap<string, Kind>;
  readonly advice: string;
}

export const MAX_MOVE_HOURS = 10;
export const MAX_MOVE_TICKS = MAX_MOVE_HOURS * 3600 * TICKS_PER_SECOND;

const LETTERS: Readonly<Record<Command, string>> = {
  left: 'L',
  right: 'R',
  up: 'U',
  down: 'D',
  none: 'N',
  'give-up': 'G',
};
const NOTATION: MoveNotation<Command> = {
  pattern: /([^\s,;])(?: *(\d+))?/gu,
  commands: new Map(Object.entries(LETTERS).map(([command, letter]) => [letter, command as Command])),
  advice: 'Write L, R, U, D, N or G and a number of ticks, as in "R40 U60".',
};

/** Reads `R40 U60 N12`. Letter case, commas and spacing are free, and a letter alone is one tick. */
export function parseMoves(text: string): ParsedMoves {
  return parseMovesIn(NOTATION, text);
}

export function parseMovesIn<Kind>({ pattern, commands, advice }: MoveNotation<Kind>, text: string): ParsedMoves<Kind> {
  const moves: Move<Kind>[] = [];
  let ticksSoFar = 0;
  for (const { 0: typed, 1: letter = '', 2: count, index } of text.matchAll(pattern)) {
    const command = commands.get(letter.toUpperCase());
    if (!command) {
      const location = `"${typed.slice(0, 12)}" at character ${index + 1}`;
      return { error: `${location} is not a move. ${advice}` };
    }
    const ticks = Number(count ?? 1);
    ticksSoFar += ticks;
    if (ticksSoFar > MAX_MOVE_TICKS) {
      return {
        error: `The moves last more than ${MAX_MOVE_HOURS} hours (${MAX_MOVE_TICKS} ticks), which is the limit.`,
        isTooLong: true,
      };
    }
    addMove(moves, command, ticks);
  }
  return { moves };
}

export function makeMoves(moves: readonly Move[]): string {
  return moves.map(({ command, ticks }) => `${LETTERS[command]}${ticks}`).join(' ');
}

/** Appends to `moves`, lengthening the last one when the command is the same. */
export function addMove<Kind>(moves: Move<Kind>[], command: Kind, ticks = 1): void {
  if (ticks === 0) return;
  const last = moves.at(-1);
  if (last?.command === command) moves[moves.length - 1] = { command, ticks: last.ticks + ticks };
  else moves.push({ command, ticks });
}

export function totalTicks(moves: readonly Move[]): number {
  return moves.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** The part of the moves that is played after `fromTicks`, up to `toTicks`. */
export function movesBetween(moves: readonly Move[], fromTicks: number, toTicks: number): Move[] {
  const part: Move[] = [];
  let startTicks = 0;
  for (const move of moves) {
    if (startTicks >= toTicks) break;
    const ticks = Math.min(startTicks + move.ticks, toTicks) - Math.max(startTicks, fromTicks);
    if (ticks > 0) part.push(ticks === move.ticks ? move : { command: move.command, ticks });
    startTicks += move.ticks;
  }
  return part;
}

export function* commandsOf(moves: readonly Move[]): Generator<Command> {
  for (const { command, ticks } of moves) {
    for (let tick = 0; tick < ticks; tick++) yield command;
  }
}
