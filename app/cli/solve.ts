import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { commandsOf, type Move, makeMoves } from '../game/formats/moves.ts';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import type { Level } from '../game/level.ts';
import { Recorder } from '../game/replay/recorder.ts';
import { STARTING_LIVES } from '../game/rules.ts';
import { solveLevel } from '../solver/solve-level.ts';
import { writeAtomically } from '../storage/atomic-writes.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { replayFileText } from '../storage/replay-bytes.ts';
import { holdsReplay } from '../storage/replay-files.ts';
import { describeTicks, sayJson, sayProblems } from './output.ts';
import { judgeLevels, sayVerdict, verdictFields } from './verdicts.ts';

interface SolveOptions {
  readonly seed: number;
  readonly out?: string;
  readonly json?: boolean;
}

interface Win {
  readonly number: number;
  readonly level: Level;
  readonly moves: readonly Move[];
}

export async function solve(
  paths: readonly string[],
  { seed, out, json }: SolveOptions,
  command: Command,
): Promise<void> {
  // `ricky solve --out *.txt` is one slip away from replacing a level.
  if (out && existsSync(out) && !(await holdsReplay(out).catch((error) => failToSave(out, error)))) {
    command.error(`error: ${out} exists and is not a replay, so --out will not replace it.`);
  }

  const wins: Win[] = [];
  for await (const judged of judgeLevels(paths, (level) => solveLevel(level, seed))) {
    const { file, level, problems, result } = judged;
    const moves = result?.moves ? makeMoves(result.moves) : null;
    const unproven = result?.moves && !result.isFastest ? ['ticks'] : [];
    if (json) {
      sayJson({ file, ...verdictFields(result), ticks: result?.ticks ?? null, moves, unproven, problems });
    } else {
      sayProblems(file, problems);
      const doubt = unproven.length > 0 ? ', and perhaps in fewer' : '';
      sayVerdict(judged, ` in ${describeTicks(result?.ticks ?? 0)}${doubt}: ${moves}`);
    }
    if (level && result?.moves) wins.push({ number: levelNumberOf(basename(file)) ?? 1, level, moves: result.moves });
  }
  if (out && wins.length > 0) writeRun(out, wins, seed);
}

/** The routes become one run, in the order that they were solved. */
function writeRun(file: string, wins: readonly Win[], seed: number): void {
  const recorder = new Recorder(wins, STARTING_LIVES, () => seed);
  for (const { moves } of wins) {
    for (const command of commandsOf(moves)) recorder.step(command);
    recorder.game.nextLevel();
  }
  try {
    writeAtomically(file, replayFileText(recorder.toReplay()));
  } catch (error) {
    failToSave(file, error);
  }
}

function failToSave(file: string, error: unknown): never {
  throw new Error(`${file}: the replay could not be saved: ${explainFileError(error)}.`);
}
