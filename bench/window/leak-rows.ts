import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { CAMPAIGN_ID } from '../../app/game/pack.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { type Row, ratioRow } from '../row.ts';
import { prepareForScripts, RunningApp } from './running-app.ts';
import { choose, profileFile, untilShown } from './scenes.ts';

const LOADS_A_CHANGE = 10;
const CHANGES = { early: 10, late: 100 };

type Held = Record<'Heap' | 'Textures' | 'Listeners', number>;
const UNITS = { Heap: 'MB', Textures: 'textures', Listeners: 'listeners' } as const;

export function leakRows(): Promise<Row[]> {
  const levelCount = shippedLevels().length;
  const files = profileFile('progress', { reached: { [CAMPAIGN_ID]: levelCount } });
  return RunningApp.measure({ files }, async ({ page }) => {
    // Pixi tells its developer tools of a new renderer by this name.
    await page.addInitScript('globalThis.__PIXI_RENDERER_INIT__ = (renderer) => { globalThis.pixi = renderer; }');
    await page.reload();
    await prepareForScripts(page);
    const session = await page.context().newCDPSession(page);

    const held: Held[] = [];
    for (let change = 1; change <= CHANGES.late; change++) {
      await choose(page, 'Practice');
      for (let load = 0; load < LOADS_A_CHANGE; load++) {
        await choose(page, `${((change * LOADS_A_CHANGE + load) % levelCount) + 1} `);
        await page.keyboard.press('Escape');
        await choose(page, 'Leave level');
      }
      await choose(page, 'Back', 'Arcade');
      await visitGame(page, change);
      await choose(page, 'Back');
      if (change === CHANGES.early || change === CHANGES.late) held.push(await weigh(session));
    }
    const [early, late] = held as [Held, Held];
    return (Object.keys(UNITS) as (keyof Held)[]).map((kind) =>
      ratioRow(`${kind} after 1,000 level loads and 100 changes of game`, UNITS[kind], [[late[kind], early[kind]]], {
        atMost: 1.05,
      }),
    );
  });
}

/** Opens the arcade's games in turn, and comes back. */
async function visitGame(page: Page, turn: number): Promise<void> {
  await page.evaluate((index) => {
    const games = document.querySelectorAll<HTMLElement>('.world');
    games[index % games.length]?.click();
  }, turn);
  await untilShown(page, 'main:not([aria-label=Arcade])');
  await sleep(200);
  await page.keyboard.press('Escape');
  await untilShown(page, 'main[aria-label=Arcade]');
}

async function weigh(session: CDPSession): Promise<Held> {
  // Long enough for Ricky to finish his errand on the title screen, which shows each of its pictures.
  await sleep(12_000);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  await session.send('Performance.enable');
  const { metrics } = await session.send('Performance.getMetrics');
  const metric = (wanted: string): number => metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;

  const expression = 'Object.getPrototypeOf(pixi.lastObjectRendered.children[0].texture)';
  const objectGroup = 'textures';
  const { result } = await session.send('Runtime.evaluate', { expression, objectGroup });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId ?? '',
    objectGroup,
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return {
    Heap: metric('JSHeapUsedSize') / 2 ** 20,
    Textures: Number(objects.description?.match(/\d+/)?.[0]),
    Listeners: metric('JSEventListeners'),
  };
}
