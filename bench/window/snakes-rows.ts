import { DEFAULT_CONFIG } from '../../app/arcade/snakes/config.ts';
import { DEFAULT_CONFIG_TEXT, editConfig } from '../../app/arcade/snakes/config-text.ts';
import { LARGEST_BOARD } from '../../app/arcade/snakes/layout.ts';
import { limitRow, median, type Row } from '../row.ts';
import { RunningApp } from './running-app.ts';
import { choose, untilShown } from './scenes.ts';

const RUNS = 5;

export async function snakesRows(): Promise<Row[]> {
  const openings: number[] = [];
  while (openings.length < RUNS) openings.push(await openingMs());
  return [limitRow('Opening a Snakes board of 30 × 30', 'ms', median(openings), { atMost: 500 })];
}

/** From the click on Start until the frame with the board is behind us. */
function openingMs(): Promise<number> {
  const config = editConfig(DEFAULT_CONFIG_TEXT, { ...DEFAULT_CONFIG, ...LARGEST_BOARD });
  return RunningApp.measure({ files: { 'documents/game.config': config } }, async ({ page }) => {
    await choose(page, 'Arcade', 'Snakes', 'New game');
    await untilShown(page, '.setup .board-counts');
    const startMs = performance.now();
    await choose(page, 'Start');
    await untilShown(page, '.scroller');
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    return performance.now() - startMs;
  });
}
