import { setTimeout as sleep } from 'node:timers/promises';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import type { Level } from '../../app/game/level.ts';
import { NEW_LEVEL_TEXT } from '../../app/workshop/level-editing.ts';
import { sized } from '../row.ts';
import { xdotool } from './desktop.ts';
import { RunningApp } from './running-app.ts';
import { continueRun, profileFile, runAt } from './scenes.ts';

const PRESSES = sized(30, 2);

/** The most frames drawn from a real key press up to the one in which Ricky's pixels have moved. */
export function keyLagFrames(): Promise<number> {
  const level = parseLevel(NEW_LEVEL_TEXT).level as Level;
  // High contrast gives a plain background, against which he can be found.
  const files = {
    ...profileFile('runs', runAt({ number: 1, level })),
    ...profileFile('settings', { highContrast: true }),
  };
  return RunningApp.measure({ files }, async ({ page }) => {
    await continueRun(page);
    const lags = await page.evaluateHandle(watchRicky);
    for (let press = 0; press < PRESSES; press++) {
      await sleep(250);
      const key = press % 2 ? 'Left' : 'Right';
      xdotool('keydown', key, 'sleep', '0.1', 'keyup', key);
    }
    const frames = await lags.jsonValue();
    if (frames.length !== PRESSES) throw new Error(`Ricky answered ${frames.length} of ${PRESSES} key presses.`);
    return Math.max(...frames);
  });
}

/** Runs in the page, after the game in each frame. He is placed by his outline, which standing still never changes. */
function watchRicky(): number[] {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  const scale = canvas.width / 400;
  const outline = (): string => {
    const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(
      0,
      360 * scale,
      160 * scale,
      12 * scale,
    );
    const pixels = new Uint32Array(data.buffer);
    const columns = [...pixels.keys()].filter((at) => pixels[at] !== pixels[0]).map((at) => at % (160 * scale));
    return `${Math.min(...columns)} ${Math.max(...columns)}`;
  };

  const lags: number[] = [];
  let pending: { atMs: number; outline: string } | undefined;
  let last = outline();
  const frameStarts: number[] = [];
  addEventListener('keydown', ({ timeStamp, repeat }) => {
    if (!repeat) pending = { atMs: timeStamp, outline: last };
  });
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    frameStarts.push(performance.now());
    last = outline();
    if (!pending || pending.outline === last) return;
    const { atMs } = pending;
    lags.push(frameStarts.filter((startMs) => startMs > atMs).length);
    pending = undefined;
  });
  return lags;
}
