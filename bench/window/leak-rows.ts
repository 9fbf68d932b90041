import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { CAMPAIGN_ID } from '../../app/game/pack.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { type Row, ratioRow } from '../row.ts';
import { type Held, weigh } from './heap.ts';
import { RunningApp } from './running-app.ts';
import { choose, profileFile, untilShown } from './scenes.ts';

const LOADS_A_CHANGE = 10;
const CHANGES = { early: 10, late: 100 };

/** Long enough for Ricky to finish his errand on the title screen, which shows each of its pictures. */
const SETTLE_MS = 12_000;

const ROWS: readonly (readonly [keyof Held, name: string, unit: string])[] = [
  ['heapMegabytes', 'Heap', 'MB'],
  ['dataMegabytes', 'Heap without compiled code', 'MB'],
  ['textures', 'Textures', 'textures'],
  ['listeners', 'Listeners', 'listeners'],
];

export function leakRows(): Promise<Row[]> {
  const levelCount = shippedLevels().length;
  const files = profileFile('progress', {
    packs: { [CAMPAIGN_ID]: { seen: {}, reopened: [], wonBefore: levelCount } },
  });
  return RunningApp.measure({ files }, async ({ page }) => {
    const session = await page.context().newCDPSession(page);

    const held: Held[] = [];
    for (let change = 1; change <= CHANGES.late; change++) {
      await choose(page, 'Play', 'Map: The Golden Key');
      for (let load = 0; load < LOADS_A_CHANGE; load++) {
        await choose(page, `${levelCount - (load % LOADS_A_CHANGE)} `);
        await page.keyboard.press('Escape');
        await choose(page, 'Leave level');
      }
      await choose(page, 'Esc Back', 'Esc Back', 'Arcade');
      await visitGame(page, change);
      await choose(page, 'Esc Back');
      if (change === CHANGES.early || change === CHANGES.late)
        held.push(await sleep(SETTLE_MS).then(() => weigh(session)));
    }
    const [early, late] = held as [Held, Held];
    return ROWS.map(([kind, name, unit]) =>
      ratioRow(`${name} after 1,000 level loads and 100 changes of game`, unit, [[late[kind], early[kind]]], {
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
