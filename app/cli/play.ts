import type { Command } from 'commander';
import { robotIn } from '../game/bodies.ts';
import { GameController } from '../game/control/game-controller.ts';
import { playMoves } from '../game/control/play-moves.ts';
import { parseMoves } from '../game/formats/moves.ts';
import { hasError, type Problem } from '../game/formats/problem.ts';
import { readLevelFile } from '../storage/level-files.ts';
import { isReplayFile, readReplayFile } from '../storage/replay-files.ts';
import { describeTicks, EXIT_BAD_FILE, say, sayJson, sayProblems } from './output.ts';

interface PlayOptions {
  readonly moves?: string;
  readonly seed: number;
  readonly json?: boolean;
}

export async function play(file: string, { moves, seed, json }: PlayOptions, command: Command): Promise<void> {
  if (command.args.length > 1) command.error('error: name one file, and put the moves in quotes: --moves "R40 U60".');
  if (await isReplayFile(file)) {
    if (moves !== undefined || command.getOptionValueSource('seed') === 'cli') {
      command.error('error: a replay carries its own moves and seeds; leave out --moves and --seed.');
    }
    const read = readReplayFile(file);
    return 'problem' in read ? refuse(file, [read.problem], json) : report(read.game, read.replay.result.ticks, json);
  }

  const parsed = moves === undefined ? undefined : parseMoves(moves);
  if (parsed && 'error' in parsed) command.error(`error: ${parsed.error}`);
  const { level, problems } = await readLevelFile(file);
  if (!level || hasError(problems)) return refuse(file, problems, json);
  if (!parsed) command.error('error: to play a level, give its moves, as in --moves "R40 U60".');

  sayProblems(file, problems, process.stderr);
  const game = playMoves(GameController.forLevel(level, seed), parsed.moves);
  report(game, game.stage.ticks, json);
}

function report({ outcome, score, lives, stage }: GameController, ticks: number, json?: boolean): void {
  const { x, y, hasKey, effect } = stage.hero;
  const gems = stage.gemsHeld;
  const robot = stage.terrain.hasRobot ? (robotIn(stage.changes) ?? null) : undefined;
  if (json) {
    sayJson({ outcome, ticks, score, x, y, hasKey, effect, lives, gems, robot });
  } else {
    const held = stage.gems.length > 0 && `${gems} of ${stage.gems.length} ${stage.gems.length === 1 ? 'gem' : 'gems'}`;
    const robotAt = robot && `robot in row ${robot.row + 1}, column ${robot.column + 1}`;
    const state = [
      `score ${score}`,
      `at ${x}, ${y}`,
      hasKey ? 'with the key' : 'no key',
      held,
      effect,
      robot === null ? 'robot gone' : robotAt,
    ].filter(Boolean);
    say(`${outcome} after ${describeTicks(ticks)}: ${state.join(', ')}`);
  }
}

function refuse(file: string, problems: readonly Problem[], json?: boolean): void {
  if (json) sayJson({ file, problems });
  sayProblems(file, problems, process.stderr);
  process.exitCode = EXIT_BAD_FILE;
}
