import type { Command } from '../command.ts';
import { TICKS_PER_SECOND } from '../rules.ts';

/** One command, held for a while. */
export interface Move {
  readonly command: Command;
  readonly ticks: number;
}

export type ParsedMoves = { readonly moves: Move[] } | { readonly error: string; readonly isTooLong?: true };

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
const COMMANDS = new Map(Object.entries(LETTERS).map(([command, letter]) => [letter, command as Command]));

/** Reads `R40 U60 N12`. Letter case, commas and spacing are free, and a letter alone is one tick. */
export function parseMoves(text: string): ParsedMoves {
  const moves: Move[] = [];
  let ticksSoFar = 0;
  for (const { 0: typed, 1: letter = '', 2: count, index } of text.matchAll(/([^\s,;])(?: *(\d+))?/gu)) {
    const command = COMMANDS.get(letter.toUpperCase());
    if (!command) {
      const place = `"${typed.slice(0, 12)}" at character ${index + 1}`;
      return { error: `${place} is not a move. Write L, R, U, D, N or G and a number of ticks, as in "R40 U60".` };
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
export function addMove(moves: Move[], command: Command, ticks = 1): void {
  if (ticks === 0) return;
  const last = moves.at(-1);
  if (last?.command === command) moves[moves.length - 1] = { command, ticks: last.ticks + ticks };
  else moves.push({ command, ticks });
}

export function totalTicks(moves: readonly Move[]): number {
  return moves.reduce((sum, { ticks }) => sum + ticks, 0);
}

export function* commandsOf(moves: readonly Move[]): Generator<Command> {
  for (const { command, ticks } of moves) {
    for (let tick = 0; tick < ticks; tick++) yield command;
  }
}
