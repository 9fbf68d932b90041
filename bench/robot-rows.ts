// The solver under the third rules.
import { readdirSync } from 'node:fs';
import { IDEA_IDS, roomOfIdea } from '../app/game/ideas/table.ts';
import type { Level } from '../app/game/level.ts';
import { verdictOf } from '../app/solver/check-level.ts';
import { ideasNeeded } from '../app/solver/ideas.ts';
import { solveLevel } from '../app/solver/solve-level.ts';
import { runBundled } from './bundled.ts';
import { crowdedRooms } from './crowded-rooms.ts';
import { hintsAlong } from './hint-moments.ts';
import type { PackedRun } from './packed-run.ts';
import { plainSearch } from './plain-search.ts';
import { limitRow, median, processorMs, type Row, ratioRow, sized } from './row.ts';
import { readLevel } from './solver-rows.ts';

const SAMPLES = new URL('../tests/fixtures/rules-3/', import.meta.url);
const HINT_EVERY_TICKS = 60;
/** The plain search takes seconds for each. */
const CROWDED_FOR_PLAIN_SEARCH = 5;

export async function robotRows(): Promise<Row[]> {
  const names = readdirSync(SAMPLES).filter((name) => name.endsWith('.txt'));
  const small = [...names.map((name) => readLevel(new URL(name, SAMPLES))), ...IDEA_IDS.map(roomOfIdea)];
  const levels = [...small, ...crowdedRooms(sized(100, 2))];

  const verdicts = levels.map((level) => provenMs(level, () => verdictOf(level).verdict !== 'unknown'));
  const ideas = levels.map((level) => provenMs(level, () => ideasNeeded(level).isProven));
  const rows = [
    limitRow('Third rules: a verdict, median', 'ms', median(verdicts), { atMost: 100 }),
    limitRow('Third rules: a verdict, slowest', 'ms', Math.max(...verdicts), { atMost: 500 }),
    limitRow('Third rules: all ideas, median', 'ms', median(ideas), { atMost: 300 }),
    limitRow('Third rules: all ideas, slowest', 'ms', Math.max(...ideas), { atMost: 2000 }),
  ];
  if (sized(false, true)) return rows;

  const hints = levels.flatMap((level) => hintsAlong(level, HINT_EVERY_TICKS, true).map(processorMs));
  const packed = await runBundled<PackedRun>('packed-run.ts');
  if (packed.verdict !== 'unknown') throw new Error('The packed board no longer uses up the budget.');
  return [
    ...rows,
    limitRow('Third rules: a hint, slowest', 'ms', Math.max(...hints), { atMost: 300 }),
    speedRow(
      levels
        .slice(0, small.length + CROWDED_FOR_PLAIN_SEARCH)
        .filter((level) => verdictOf(level).verdict === 'beatable'),
    ),
    limitRow('Third rules: "unknown" for a packed board', 'ms', packed.ms, { atMost: 3000 }),
    limitRow('Third rules: peak memory for a packed board', 'MB', packed.peakMegabytes, { atMost: 256 }),
  ];
}

function provenMs({ name }: Level, prove: () => boolean): number {
  return processorMs(() => {
    if (!prove()) throw new Error(`${name} got no proven answer.`);
  });
}

/** Only on levels that can be won. On the others the plain search plays out two whole minutes, which would flatter the solver. */
function speedRow(levels: readonly Level[]): Row {
  let [solverMs, plainMs] = [0, 0];
  for (const level of levels) {
    const answers = new Set<number | null>();
    solverMs += processorMs(() => answers.add(solveLevel(level).ticks));
    plainMs += processorMs(() => answers.add(plainSearch(level)));
    if (answers.size > 1) throw new Error(`${level.name}: the two searches disagree.`);
  }
  const perMinute = (ms: number): number => (levels.length * 60_000) / ms;
  return ratioRow('Third rules: against plain search', 'levels/min', [[perMinute(solverMs), perMinute(plainMs)]], {
    atLeast: 50,
  });
}
