import { setTimeout as sleep } from 'node:timers/promises';
import { type Row, ratioRow } from '../row.ts';
import { xdotool } from './desktop.ts';
import { RunningApp } from './running-app.ts';
import { busiestLevel, continueRun, profileFile, runAt, untilShown } from './scenes.ts';

const RUNS = 5;
const [SETTLE_MS, SPELL_MS] = [2000, 5000];

export function idleRows(): Promise<Row[]> {
  return RunningApp.measure({ files: profileFile('runs', runAt(busiestLevel())) }, async (app) => {
    const percentOfCore = async (): Promise<number> => {
      await sleep(SETTLE_MS);
      const beforeMs = app.processorMs;
      await sleep(SPELL_MS);
      return (100 * (app.processorMs - beforeMs)) / SPELL_MS;
    };
    await continueRun(app.page);
    const window = xdotool('getactivewindow');
    const [paused, minimised]: [[number, number][], [number, number][]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      await untilShown(app.page, 'main:not(:has(dialog))');
      const playing = await percentOfCore();
      xdotool('key', 'p');
      paused.push([await percentOfCore(), playing]);
      xdotool('key', 'p', 'sleep', '0.2', 'windowminimize', '--sync', window);
      minimised.push([await percentOfCore(), playing]);
      xdotool('windowactivate', '--sync', window, 'sleep', '0.2', 'key', 'p');
    }
    return [
      ratioRow('Processor use when paused', '% of a core', paused, { atMost: 0.1 }),
      ratioRow('Processor use when minimised', '% of a core', minimised, { atMost: 0.1 }),
    ];
  });
}
