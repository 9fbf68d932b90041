import { type Move, type MoveNotation, type ParsedMoves, parseMovesIn } from '../../game/formats/moves.ts';
import type { RollCommand } from './command.ts';
import type { RollGame } from './roll-game.ts';

const NOTATION: MoveNotation<RollCommand> = {
  pattern: /(\p{L}+|[^\s,;])(?: *(\d+))?/gu,
  commands: new Map([
    ['L', { steer: 'left', jumps: false }],
    ['R', { steer: 'right', jumps: false }],
    ['N', { steer: 'none', jumps: false }],
    ['U', { steer: 'none', jumps: true }],
    ['UL', { steer: 'left', jumps: true }],
    ['UR', { steer: 'right', jumps: true }],
  ]),
  advice: 'Write L, R, N, U, UL or UR and a number of ticks, as in "R30 UR1".',
};

export function parseRollMoves(text: string): ParsedMoves<RollCommand> {
  return parseMovesIn(NOTATION, text);
}

/** Stops when the game is over. */
export function playRollMoves(game: RollGame, moves: readonly Move<RollCommand>[]): RollGame {
  for (const { command, ticks } of moves) {
    for (let tick = 0; tick < ticks && !game.isOver; tick++) game.tick(command);
  }
  return game;
}
