import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { alternate, judge, median, type Row } from '../row.ts';
import { RunningApp } from './running-app.ts';
import { choose, profileFile, runAt } from './scenes.ts';

const RUNS = 3;
const FRAMES = 1000;
const WARM_UP_MS = 2000;

export async function thinkingRows(): Promise<Row[]> {
  return [await solverRow(), await computerPlayerRow()];
}

/** The last level, with the hint key pressed again as soon as each hint comes. */
function solverRow(): Promise<Row> {
  const files = profileFile(
    'runs',
    runAt(
      shippedLevels().reduce((_, last) => last),
      true,
    ),
  );
  return RunningApp.measure({ files }, async ({ page }) => {
    await choose(page, 'Continue');
    const whileThinking = async (): Promise<number> => {
      const timer = await page.evaluate(() =>
        setInterval(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyH' })), 50),
      );
      const dropped = await droppedFrames(page);
      await page.evaluate((id) => clearInterval(id), timer);
      await page.getByText('Follow the dots').waitFor();
      return dropped;
    };
    return droppedRow('the solver', await alternate(RUNS, whileThinking, () => droppedFrames(page)));
  });
}

/** Proximity's largest board, played by two `hard` players or by two that do not think. */
async function computerPlayerRow(): Promise<Row> {
  const watch = (kind: string) => (): Promise<number> => {
    const players = `player 1: ${kind}, Blue\nplayer 2: ${kind}, Red`;
    const text = `ricky-board-game 1\ngame: proximity\nseed: 1\n${players}\nboard: 18 by 15\ntiles: chosen\nend\n`;
    const kept = { game: { owner: 'proximity', order: 1, text, isUnsent: false } };
    return RunningApp.measure({ files: profileFile('board-games', { kept }) }, async ({ page }) => {
      await choose(page, 'Arcade', 'Proximity', 'Continue');
      await sleep(WARM_UP_MS);
      return droppedFrames(page);
    });
  };
  return droppedRow('the computer player', await alternate(RUNS, watch('hard'), watch('random')));
}

function droppedRow(thinker: string, pairs: readonly (readonly [number, number])[]): Row {
  return {
    name: `Dropped frames while ${thinker} thinks`,
    unit: 'in 1,000',
    value: median(pairs.map(([value]) => value)),
    baseline: median(pairs.map(([, baseline]) => baseline)),
    ratio: null,
    ...judge(median(pairs.map(([value, baseline]) => value - baseline)), { atMost: 1 }, 'more'),
  };
}

/** How many of the screen's next thousand frames the page misses. */
function droppedFrames(page: Page): Promise<number> {
  return page.evaluate(async (frames) => {
    let [lastMs, dropped] = [await new Promise(requestAnimationFrame), 0];
    for (let seen = 0; seen + dropped < frames; seen++) {
      const nowMs = await new Promise(requestAnimationFrame);
      dropped += Math.max(Math.round((nowMs - lastMs) / (1000 / 60)) - 1, 0);
      lastMs = nowMs;
    }
    return dropped;
  }, FRAMES);
}
