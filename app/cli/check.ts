import { checkLevel } from '../solver/check-level.ts';
import { describeTicks, sayJson, sayProblems } from './output.ts';
import { judgeLevels, sayVerdict, verdictFields } from './verdicts.ts';

export async function check(paths: readonly string[], { json }: { json?: boolean }): Promise<void> {
  for await (const judged of judgeLevels(paths, checkLevel)) {
    const { file, level, problems, result } = judged;
    const [parTicks, slackTicks] = [result?.parTicks ?? null, result?.slackTicks ?? null];
    if (json) {
      const grid = level?.grid ?? null;
      sayJson({ file, name: level?.name ?? '', grid, problems, ...verdictFields(result), parTicks, slackTicks });
    } else {
      sayProblems(file, problems);
      sayVerdict(judged, `, par ${describeTicks(parTicks ?? 0)}, slack ${slackTicks ?? 'unknown'}`);
    }
  }
}
