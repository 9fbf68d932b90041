import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { CAMPAIGN_ID } from '../../app/game/pack.ts';
import { launchChromium } from '../../scripts/chromium.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { type Row, ratioRow, sized } from '../row.ts';
import { type Held, weigh } from './heap.ts';
import { RunningApp } from './running-app.ts';
import { choose, profileFile, untilShown } from './scenes.ts';
import { GAME_SITE, inTab, restartWith } from './tabs.ts';

const LOADS_A_CHANGE = 10;
/** The first changes warm the code up, and the very first stays in each level until it has drawn all its pictures. */
const CHANGES = sized({ early: 30, late: 130 }, { early: 3, late: 6 });
const FIRST_VISIT_MS = sized(2500, 0);

/** Long enough for Ricky to finish his errand on the title screen, which shows each of its pictures. */
const SETTLE_MS = sized(12_000, 1000);

/** Only Pixi has textures, and it needs WebGL. That is slow in software, so it gets fewer changes. */
const WEBGL_CHANGES = sized({ early: 4, late: 14 }, { early: 3, late: 6 });

type Changes = typeof CHANGES;

export async function leakRows(): Promise<Row[]> {
  const progress = { packs: { [CAMPAIGN_ID]: { seen: {}, reopened: [], wonBefore: shippedLevels().length } } };
  const inWindow = await RunningApp.measure({ files: profileFile('progress', progress) }, ({ page }) =>
    heldAfter(page, CHANGES),
  );
  const browser = await launchChromium();
  const withWebGL = await inTab(browser, GAME_SITE, '', async (page) => {
    await restartWith(page, 'progress', progress);
    return heldAfter(page, WEBGL_CHANGES);
  });
  await browser.close();
  return [
    growthRow('Heap without compiled code', 'MB', 'dataMegabytes', inWindow, CHANGES),
    growthRow('Listeners', 'listeners', 'listeners', inWindow, CHANGES),
    growthRow('Textures', 'textures', 'textures', withWebGL, WEBGL_CHANGES),
  ];
}

function growthRow(name: string, unit: string, kind: keyof Held, [early, late]: [Held, Held], counts: Changes): Row {
  const changes = counts.late - counts.early;
  const title = `${name} after ${changes * LOADS_A_CHANGE} more level loads and ${changes} changes of game`;
  return ratioRow(title, unit, [[late[kind], early[kind]]], { atMost: 1.05 });
}

async function heldAfter(page: Page, { early, late }: Changes): Promise<[early: Held, late: Held]> {
  const levelCount = shippedLevels().length;
  const session = await page.context().newCDPSession(page);
  const held: Held[] = [];
  for (let change = 1; change <= late; change++) {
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
    if (change === early || change === late) held.push(await sleep(SETTLE_MS).then(() => weigh(session)));
  }
  return held as [Held, Held];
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
