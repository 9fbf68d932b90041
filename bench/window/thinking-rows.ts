import { setTimeout as sleep } from 'node:timers/promises';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { alternate, type Row, sized } from '../row.ts';
import { droppedFrames, droppedRow } from './dropped-frames.ts';
import { RunningApp } from './running-app.ts';
import { choose, profileFile, runAt } from './scenes.ts';

const RUNS = sized(3, 1);
const WARM_UP_MS = 2000;

export async function thinkingRows(): Promise<Row[]> {
  return [await solverRow(), ...(await sized(otherRows, async () => [])())];
}

async function otherRows(): Promise<Row[]> {
  return [await computerPlayerRow(), await generatorRow()];
}

/** The screen of new puzzles as it opens and makes four, against the same once they are ready. */
async function generatorRow(): Promise<Row> {
  const watch = (waitMs: number) => (): Promise<number> =>
    RunningApp.measure({}, async ({ page }) => {
      await choose(page, 'New puzzles');
      await sleep(waitMs);
      return droppedFrames(page);
    });
  return droppedRow('Dropped frames while puzzles are made', await alternate(1, watch(500), watch(30_000)), 1);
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
    return droppedRow(
      'Dropped frames while the solver thinks',
      await alternate(RUNS, whileThinking, () => droppedFrames(page)),
      1,
    );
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
  return droppedRow(
    'Dropped frames while the computer player thinks',
    await alternate(RUNS, watch('hard'), watch('random')),
    1,
  );
}
