import { setTimeout as sleep } from 'node:timers/promises';
import { alternate, type Row, ratioRow, sized } from '../row.ts';
import { type Launch, makeHome, RunningApp, removeHome } from './running-app.ts';
import { bareWindow, busiestLevel, continueRun, profileFile, runAt } from './scenes.ts';

const [START_RUNS, MEMORY_RUNS] = sized<[number, number]>([15, 5], [1, 1]);
/** Longer than the solver's worker lingers after it has checked the level's seed. */
const PLAY_MS = sized(12_000, 1000);
/** Chromium keeps a page's compiled code only once it has seen the page a few times. */
const EARLIER_STARTS = sized(3, 1);

export async function startRows(): Promise<Row[]> {
  const level = busiestLevel();
  const [game, bare] = [{ files: profileFile('runs', runAt(level)) }, await bareWindow(level.sprites)];

  const firstStarts = await startsMs(START_RUNS, game, bare);
  const [gameHome, bareHome] = [makeHome(), makeHome()];
  const laterStarts = await startsMs(
    EARLIER_STARTS + START_RUNS,
    { ...game, home: gameHome },
    { ...bare, home: bareHome },
  );
  await Promise.all([gameHome, bareHome].map(removeHome));

  const memoryLater = async (app: RunningApp): Promise<number> => sleep(PLAY_MS).then(() => app.memoryMegabytes);
  const memories = await alternate(
    MEMORY_RUNS,
    () => RunningApp.measure(game, (app) => continueRun(app.page).then(() => memoryLater(app))),
    () => RunningApp.measure(bare, memoryLater),
  );
  return [
    ratioRow('Start to the first frame that takes input', 'ms', firstStarts, { atMost: 1.25 }),
    ratioRow('The same, on a later start', 'ms', laterStarts.slice(EARLIER_STARTS), { atMost: 1.25 }),
    ratioRow('Memory in play', 'MB', memories, { atMost: 1.2 }),
  ];
}

function startsMs(runs: number, game: Launch, bare: Launch): Promise<[number, number][]> {
  const firstFrameMs = async ({ page, startedAtMs }: RunningApp): Promise<number> =>
    (await page.evaluate(
      () => performance.timeOrigin + (performance.getEntriesByName('first-frame')[0]?.startTime ?? Number.NaN),
    )) - startedAtMs;
  return alternate(
    runs,
    () => RunningApp.measure(game, firstFrameMs),
    () => RunningApp.measure(bare, firstFrameMs),
  );
}
