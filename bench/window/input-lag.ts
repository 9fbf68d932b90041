import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import type { Rectangle } from '../../app/game/geometry.ts';
import type { Level } from '../../app/game/level.ts';
import { newLevelText } from '../../app/workshop/level-editing.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { sized } from '../row.ts';
import { xdotool } from './desktop.ts';
import { RunningApp } from './running-app.ts';
import { continueRun, profileFile, runAt, untilShown } from './scenes.ts';

const PRESSES = sized(30, 2);

/** The most frames drawn from a real key press up to the one in which Ricky's pixels have moved. */
export function keyLagFrames(): Promise<number> {
  const level = parseLevel(newLevelText()).level as Level;
  // High contrast gives a plain background, against which he can be found.
  const files = {
    ...profileFile('runs', runAt({ number: 1, level })),
    ...profileFile('settings', { highContrast: true }),
  };
  return RunningApp.measure({ files }, async ({ page }) => {
    await continueRun(page);
    const lags = await page.evaluateHandle(watchRicky, {
      type: 'keydown',
      strips: [{ x: 0, y: 360, width: 160, height: 12 }],
    });
    for (let press = 0; press < PRESSES; press++) {
      await sleep(250);
      const key = press % 2 ? 'Left' : 'Right';
      xdotool('keydown', key, 'sleep', '0.1', 'keyup', key);
    }
    return slowestOf(await lags.jsonValue());
  });
}

/**
 * The same for a real click, on The Lost Star 58. Ricky goes to and fro along its top floor, across the way of a bat. The
 * mouse jumps to the cell as it clicks, so that nothing has been worked out for a preview.
 */
export function clickLagFrames(): Promise<number> {
  const [level, row, columns] = [shippedLevels('lost-star')[57]?.level as Level, 2, [13, 1]];
  return RunningApp.measure({ files: profileFile('settings', { highContrast: true }) }, async ({ page }) => {
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'level.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, makeLevel(level));
    await untilShown(page, '.puzzle-board');
    const board = await boardOnDesktop(page);
    // Only his hat is watched, since the dots of his path appear at the height of his belt.
    const strips = columns
      .toReversed()
      .map((column) => ({ x: column * 20 - 10, y: row * 20 + 2, width: 40, height: 5 }));
    const lags = await page.evaluateHandle(watchRicky, { type: 'mousedown', strips });
    for (let click = 0; click < PRESSES; click++) {
      await sleep(click === 0 ? 1000 : 2500);
      const [x, y] = [(columns[click % 2] as number) + 0.5, row + 0.5].map((cells) => (cells * board.width) / 20);
      xdotool(
        'mousemove',
        ...[board.x + (x as number), board.y + (y as number)].map((px) => px.toFixed()),
        'click',
        '1',
      );
    }
    await sleep(250);
    return slowestOf(await lags.jsonValue());
  });
}

/** The page does not know how thick its window's frame is, but a mouse event tells. */
async function boardOnDesktop(page: Page): Promise<Rectangle> {
  const found = page.evaluate(async () => {
    const moved = await new Promise<MouseEvent>((resolve) => addEventListener('mousemove', resolve));
    const { x, y, width, height } = (document.querySelector('.puzzle-board') as Element).getBoundingClientRect();
    return { x: x + moved.screenX - moved.clientX, y: y + moved.screenY - moved.clientY, width, height };
  });
  await sleep(250);
  xdotool('getactivewindow', 'mousemove', '--window', '%1', '60', '200');
  return found;
}

function slowestOf(frames: readonly number[]): number {
  if (frames.length !== PRESSES) throw new Error(`Ricky answered ${frames.length} of ${PRESSES} presses.`);
  return Math.max(...frames);
}

/**
 * Runs in the page, after the game in each frame. He is placed by his outline, which standing still never changes. Each
 * press in turn looks for him in the next of the strips.
 */
function watchRicky({ type, strips }: { type: string; strips: readonly Rectangle[] }): number[] {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  const scale = canvas.width / 400;
  const outline = (): string => {
    const { x, y, width, height } = strips[lags.length % strips.length] as Rectangle;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const pixels = new Uint32Array(
      context.getImageData(x * scale, y * scale, width * scale, height * scale).data.buffer,
    );
    const columns = [...pixels.keys()].filter((at) => pixels[at] !== pixels[0]).map((at) => at % (width * scale));
    return `${Math.min(...columns)} ${Math.max(...columns)}`;
  };

  const lags: number[] = [];
  let pending: { atMs: number; outline: string } | undefined;
  let last = outline();
  const frameStarts: number[] = [];
  addEventListener(type, (event) => {
    if (!(event as KeyboardEvent).repeat) pending = { atMs: event.timeStamp, outline: last };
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
