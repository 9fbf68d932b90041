import { setTimeout as sleep } from 'node:timers/promises';
import { type Row, ratioRow, sized } from '../row.ts';
import { xdotool } from './desktop.ts';
import { RunningApp } from './running-app.ts';
import { busiestLevel, continueRun, profileFile, runAt } from './scenes.ts';

const RUNS = sized(3, 1);
const [SETTLE_MS, SPELL_MS] = [2000, sized(5000, 1000)];

type Use = Record<'playing' | 'paused' | 'minimised', number>;

export async function idleRows(): Promise<Row[]> {
  const files = profileFile('runs', runAt(busiestLevel()));
  const runs: Use[] = [];
  while (runs.length < RUNS) runs.push(await RunningApp.measure({ files }, measureUse));
  return (['paused', 'minimised'] as const).map((state) =>
    ratioRow(
      `Processor use when ${state}`,
      '% of a core',
      runs.map((use) => [use[state], use.playing]),
      { atMost: 0.1 },
    ),
  );
}

async function measureUse(app: RunningApp): Promise<Use> {
  const percentOfCore = async (): Promise<number> => {
    await sleep(SETTLE_MS);
    const beforeMs = app.processorMs;
    await sleep(SPELL_MS);
    return (100 * (app.processorMs - beforeMs)) / SPELL_MS;
  };
  await continueRun(app.page);
  await app.detach();
  const playing = await percentOfCore();
  xdotool('key', 'p');
  const paused = await percentOfCore();
  // It is minimised in mid-play, and must stop by itself.
  xdotool('key', 'p', 'sleep', '0.2', 'getactivewindow', 'windowminimize');
  return { playing, paused, minimised: await percentOfCore() };
}
