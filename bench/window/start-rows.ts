import { setTimeout as sleep } from 'node:timers/promises';
import type { NumberedLevel } from '../../app/game/campaign.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import { GARDEN_ID } from '../../app/game/pack.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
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

  // The first program on a new screen also probes its graphics, which costs it time and memory.
  await RunningApp.measure(bare, async () => {});
  const firstStarts = await startsMs(START_RUNS, game, bare);
  const continues = await startsMs(START_RUNS, inTheGarden(), bare, 'first-level');
  const [gameHome, bareHome] = [makeHome(), makeHome()];
  const laterStarts = await startsMs(
    EARLIER_STARTS + START_RUNS,
    { ...game, home: gameHome },
    { ...bare, home: bareHome },
  );
  await Promise.all([gameHome, bareHome].map(removeHome));

  const memoryLater = async (app: RunningApp): Promise<number> => {
    // The debugger would keep a copy of every file that the page fetches.
    await app.detach();
    await sleep(PLAY_MS);
    return app.memoryMegabytes;
  };
  const memories = await alternate(
    MEMORY_RUNS,
    () => RunningApp.measure(game, (app) => continueRun(app.page).then(() => memoryLater(app))),
    () => RunningApp.measure(bare, memoryLater),
  );
  return [
    ratioRow('Start to the first frame that takes input', 'ms', firstStarts, { atMost: 1.25 }),
    ratioRow('The same, on a later start', 'ms', laterStarts.slice(EARLIER_STARTS), { atMost: 1.25 }),
    ratioRow('Start to a level that can be played, by Continue', 'ms', continues, { atMost: 1.5 }),
    ratioRow('Memory in play', 'MB', memories, { atMost: 1.2 }),
  ];
}

/** A player who left the garden's second room unsolved, and presses Enter as soon as he can. */
function inTheGarden(): Launch {
  const { level, number } = shippedLevels('sleeping-garden')[1] as NumberedLevel;
  const recent = [{ kind: 'map' as const, pack: GARDEN_ID, level: levelIdOf(level), number }];
  return { files: profileFile('logbook', { recent, lastPack: GARDEN_ID }), key: 'Return' };
}

/** From the launch to the game's mark, and to the bare window's first frame. */
function startsMs(runs: number, game: Launch, bare: Launch, mark = 'first-frame'): Promise<[number, number][]> {
  const msTo =
    (name: string) =>
    async ({ page, startedAtMs }: RunningApp): Promise<number> =>
      (await page.evaluate(
        (wanted) => performance.timeOrigin + (performance.getEntriesByName(wanted)[0]?.startTime ?? Number.NaN),
        name,
      )) - startedAtMs;
  return alternate(
    runs,
    () => RunningApp.measure(game, msTo(mark)),
    () => RunningApp.measure(bare, msTo('first-frame')),
  );
}
