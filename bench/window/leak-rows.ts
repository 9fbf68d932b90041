import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { CAMPAIGN_ID } from '../../app/game/pack.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { type Row, ratioRow, sized } from '../row.ts';
import { type Held, weigh } from './heap.ts';
import { RunningApp } from './running-app.ts';
import { choose, profileFile, untilShown } from './scenes.ts';

const LOADS_A_CHANGE = 10;
/** The first changes warm the code up, and the very first stays in each level until it has drawn all its pictures. */
const CHANGES = sized({ early: 30, late: 130 }, { early: 3, late: 6 });
const FIRST_VISIT_MS = sized(2500, 0);

/** Long enough for Ricky to finish his errand on the title screen, which shows each of its pictures. */
const SETTLE_MS = sized(12_000, 1000);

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
      await choose(page, 'Adventures', 'Map: The Golden Key');
      for (let load = 0; load < LOADS_A_CHANGE; load++) {
        await choose(page, `${levelCount - (load % LOADS_A_CHANGE)} `);
        if (change === 1) await sleep(FIRST_VISIT_MS);
        await page.keyboard.press('Escape');
        await choose(page, 'Leave level');
      }
      await choose(page, 'Esc Back', 'Esc Back', 'Arcade');
      await visitGame(page, change);
      await choose(page, 'Esc Back');
      if (change === CHANGES.early || change === CHANGES.late)
        held.push(await sleep(SETTLE_MS).then(() => weigh(session)));
    }
    const changes = CHANGES.late - CHANGES.early;
    const [early, late] = held as [Held, Held];
    return ROWS.map(([kind, name, unit]) =>
      ratioRow(
        `${name} after ${changes * LOADS_A_CHANGE} more level loads and ${changes} changes of game`,
        unit,
        [[late[kind], early[kind]]],
        {
          atMost: 1.05,
        },
      ),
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
