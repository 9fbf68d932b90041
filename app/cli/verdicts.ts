import { hasError } from '../game/formats/problem.ts';
import type { Level } from '../game/level.ts';
import type { Finding } from '../solver/verdict.ts';
import { type LevelFile, readLevels } from '../storage/level-files.ts';
import { EXIT_BAD_FILE, say, withProgress } from './output.ts';

export interface Judged<Result> extends LevelFile {
  /** Null when the file has an error. */
  readonly result: Result | null;
}

/** Runs the solver on every level that the paths name. Anything short of beatable sets the exit status. */
export async function* judgeLevels<Result extends Finding>(
  paths: readonly string[],
  judge: (level: Level) => Result,
): AsyncGenerator<Judged<Result>> {
  for (const path of paths) for await (const read of readLevels(path)) yield judgeFile(read, judge);
}

export function judgeFile<Result extends Finding>(read: LevelFile, judge: (level: Level) => Result): Judged<Result> {
  const { file, level, problems } = read;
  const result = level && !hasError(problems) ? withProgress(`Solving ${file}`, () => judge(level)) : null;
  if (result?.verdict !== 'beatable') process.exitCode = EXIT_BAD_FILE;
  return { ...read, result };
}

export function verdictFields(result: Finding | null): object {
  return {
    verdict: result?.verdict ?? 'invalid',
    reason: result?.reason ?? null,
    message: result?.message ?? null,
    stoppedAt: result?.stoppedAt ?? null,
  };
}

export function sayVerdict({ file, level, result }: Judged<Finding>, whenBeatable: string): void {
  const title = level?.name ? `${file} (${level.name})` : file;
  if (!result) say(`${title}: invalid`, 'red');
  else if (result.verdict === 'beatable') say(`${title}: beatable${whenBeatable}`, 'green');
  else say(`${title}: ${result.verdict}: ${result.message}`, result.verdict === 'unbeatable' ? 'red' : 'yellow');
}
