import type { Command } from 'commander';
import { parseRollMoves, playRollMoves } from '../arcade/roll/moves.ts';
import { RollGame } from '../arcade/roll/roll-game.ts';
import { describeTicks, say, sayJson } from './output.ts';

interface RollOptions {
  readonly moves: string;
  readonly seed: number;
  readonly json?: boolean;
}

export function roll({ moves, seed, json }: RollOptions, command: Command): void {
  if (command.args.length > 0) command.error('error: put the moves in quotes: --moves "R30 UR1".');
  const parsed = parseRollMoves(moves);
  if ('error' in parsed) command.error(`error: ${parsed.error}`);

  const { outcome, ticks, score, ball, speedFactor, distance } = playRollMoves(
    new RollGame(seed),
    parsed.moves,
  ).summary;
  const { x, y } = ball;
  if (json) {
    sayJson({ outcome, ticks, score, x, y, speedFactor, distance });
  } else {
    const where = `platform ${distance}, at ${x}, ${Math.round(y)}`;
    say(`${outcome} after ${describeTicks(ticks)}: score ${score}, ${where}, speed ${speedFactor.toFixed(2)}`);
  }
}
