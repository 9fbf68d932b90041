import { Dice } from '../app/generator/dice.ts';
import { DIFFICULTIES } from '../app/generator/difficulty.ts';
import { runBundled } from './bundled.ts';
import type { GeneratorRun } from './generator-run.ts';
import { likenessOf, NEAR_COPY_PERCENT } from './likeness.ts';
import { limitRow, median, type Row, sized } from './row.ts';

const DRAWS_OF_THIRTY = 1000;

export async function generatorRows(): Promise<Row[]> {
  const { made, peakMegabytes } = await runBundled<GeneratorRun>('generator-run.ts', String(sized(100, 1)));
  const likenesses = made.flatMap((one, index) => made.slice(0, index).map(({ grid }) => likenessOf(one.grid, grid)));
  return [
    limitRow('Generator: levels that meet every standard', 'levels', made.filter(({ isSound }) => isSound).length, {
      atLeast: made.length,
    }),
    ...sized(
      [limitRow('Generator: fewest sets of ideas in thirty rooms', 'sets', fewestSets(made), { atLeast: 20 })],
      [],
    ),
    limitRow('Generator: cells alike in the closest pair', '%', Math.max(...likenesses), { atMost: NEAR_COPY_PERCENT }),
    ...DIFFICULTIES.flatMap((difficulty) => {
      const times = made.filter((each) => each.difficulty === difficulty).map(({ seconds }) => seconds);
      return [
        limitRow(`Generator: ${difficulty}, median`, 's', median(times), { atMost: 5 }),
        limitRow(`Generator: ${difficulty}, slowest`, 's', Math.max(...times), { atMost: 20 }),
      ];
    }),
    limitRow('Generator: peak memory', 'MB', peakMegabytes, { atMost: 256 }),
  ];
}

/** The worst of many draws of ten rooms of each difficulty. */
function fewestSets(made: GeneratorRun['made']): number {
  const dice = new Dice(1);
  const counts = Array.from({ length: DRAWS_OF_THIRTY }, () => {
    const thirty = DIFFICULTIES.flatMap((difficulty) =>
      dice.shuffled(made.filter((each) => each.difficulty === difficulty)).slice(0, 10),
    );
    return new Set(thirty.map(({ ideas }) => ideas.join())).size;
  });
  return Math.min(...counts);
}
