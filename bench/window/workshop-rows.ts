import { setTimeout as sleep } from 'node:timers/promises';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { allShippedLevels, shippedLevels } from '../../scripts/shipped-levels.ts';
import { alternate, limitRow, median, type Row, ratioRow, sized } from '../row.ts';
import { RunningApp } from './running-app.ts';
import { choose, untilShown } from './scenes.ts';

const RUNS = sized(5, 1);

export async function workshopRows(): Promise<Row[]> {
  const openings = await alternate(
    RUNS,
    () => openingMs(1000),
    () => openingMs(100),
  );
  const reloads = await reloadsMs();
  return [
    ratioRow('Opening a pack of 1,000 levels, against 100', 'ms', openings, { atMost: 12 }),
    limitRow('A saved file to its board, median', 'ms', median(reloads.map(({ board }) => board)), { atMost: 500 }),
    limitRow('A saved file to its verdict, median', 'ms', median(reloads.map(({ verdict }) => verdict)), {
      atMost: 500,
    }),
    limitRow('A saved file to its verdict, slowest', 'ms', Math.max(...reloads.map(({ verdict }) => verdict)), {
      atMost: 500,
    }),
  ];
}

/** From the click to the frame that shows the whole list, with thumbnails on its first screenful. */
function openingMs(count: number): Promise<number> {
  const levels = shippedLevels().map(({ level }) => makeLevel(level));
  const files = Array.from({ length: count }, (_, index) => [
    `documents/Big/level${index + 1}.txt`,
    levels[index % levels.length],
  ]);
  return RunningApp.measure({ files: Object.fromEntries(files) }, async ({ page }) => {
    await choose(page, 'Workshop', 'Pack The Golden Key', 'Pack The Lost Star');
    await untilShown(
      page,
      '.level-grid:has([data-file="level40.txt"]):not(:has([data-file="level41.txt"])):not(:has(.tile-verdict.dim)) .tile-verdict',
    );
    const startMs = performance.now();
    await choose(page, 'Pack');
    await untilShown(page, `.level-grid:has([data-file="level${count}.txt"]) canvas`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return performance.now() - startMs;
  });
}

/** Each shipped level in turn is saved over the one that is being practised. */
function reloadsMs(): Promise<{ board: number; verdict: number }[]> {
  return RunningApp.measure({}, async (app) => {
    await choose(app.page, 'Adventures', 'Map: The Golden Key', 'Esc Skip', '1 ');
    const reloads = [];
    for (const [number, { level }] of allShippedLevels().slice(0, sized(undefined, 3)).entries()) {
      await sleep(1000);
      const startMs = performance.now();
      const shownAfter = (selector: string): Promise<number> =>
        untilShown(app.page, selector).then(() => performance.now() - startMs);
      app.write('documents/level1.txt', makeLevel({ ...level, name: `Save ${number}` }));
      const screen = `main[aria-label="Save ${number}"]`;
      reloads.push({ board: await shownAfter(screen), verdict: await shownAfter(`${screen} .verdict .good`) });
    }
    return reloads;
  });
}
