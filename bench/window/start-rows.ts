import { setTimeout as sleep } from 'node:timers/promises';
import { alternate, type Row, ratioRow, sized } from '../row.ts';
import { RunningApp } from './running-app.ts';
import { bareWindow, busiestLevel, continueRun, profileFile, runAt } from './scenes.ts';

const [START_RUNS, MEMORY_RUNS] = sized<[number, number]>([15, 5], [1, 1]);
const PLAY_MS = sized(10_000, 1000);

export async function startRows(): Promise<Row[]> {
  const level = busiestLevel();
  const [game, bare] = [{ files: profileFile('runs', runAt(level)) }, await bareWindow(level.sprites)];

  const firstFrameMs = async ({ page, startedAtMs }: RunningApp): Promise<number> =>
    (await page.evaluate(
      () => performance.timeOrigin + (performance.getEntriesByName('first-frame')[0]?.startTime ?? Number.NaN),
    )) - startedAtMs;
  const starts = await alternate(
    START_RUNS,
    () => RunningApp.measure(game, firstFrameMs),
    () => RunningApp.measure(bare, firstFrameMs),
  );

  const memoryLater = async (app: RunningApp): Promise<number> => sleep(PLAY_MS).then(() => app.memoryMegabytes);
  const memories = await alternate(
    MEMORY_RUNS,
    () => RunningApp.measure(game, (app) => continueRun(app.page).then(() => memoryLater(app))),
    () => RunningApp.measure(bare, memoryLater),
  );
  return [
    ratioRow('Start to the first frame that takes input', 'ms', starts, { atMost: 1.25 }),
    ratioRow('Memory in play', 'MB', memories, { atMost: 1.2 }),
  ];
}
