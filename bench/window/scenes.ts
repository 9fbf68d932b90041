import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import type { NumberedLevel } from '../../app/game/campaign.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { makeReplay } from '../../app/game/formats/replay-text.ts';
import { CAMPAIGN_ID } from '../../app/game/pack.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import { MAX_LIVES, SHOT_PERIOD_TICKS } from '../../app/game/rules.ts';
import { actorsOf } from '../../app/picture/actors.ts';
import { FIRST_MOMENT } from '../../app/picture/moment.ts';
import { type DocumentName, type Documents, FRESH_DOCUMENTS } from '../../app/profile/documents.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import type { Launch } from './running-app.ts';

const fromBench = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const BARE_PAGE_FOLDER: string = fromBench('../node_modules/.cache/bare-window');

/** The level of a shipped pack with the most sprites on the board, and how many that is on average. */
export function busiestLevel(pack = ''): NumberedLevel & { sprites: number } {
  const counted = shippedLevels(pack).map((entry) => {
    const game = GameController.forLevel(entry.level);
    const counts = Array.from({ length: 2 * SHOT_PERIOD_TICKS }, () => {
      game.step('none');
      return actorsOf(game.stage, FIRST_MOMENT).filter(Boolean).length;
    }).slice(SHOT_PERIOD_TICKS);
    return { ...entry, sprites: Math.round(counts.reduce((sum, each) => sum + each) / counts.length) };
  });
  return counted.reduce((most, each) => (each.sprites > most.sprites ? each : most));
}

export async function bareWindow(sprites: number): Promise<Launch> {
  const root = fromBench('bare-window');
  const output = { outDir: BARE_PAGE_FOLDER, emptyOutDir: true };
  await build({ root, base: './', configFile: false, logLevel: 'error', build: output });
  const rollupOptions = { external: ['electron'], output: { format: 'cjs' as const, entryFileNames: 'main.cjs' } };
  const main = { ssr: 'main.ts', outDir: BARE_PAGE_FOLDER, emptyOutDir: false, rollupOptions };
  await build({ root, configFile: false, logLevel: 'error', build: main });
  return {
    app: `${BARE_PAGE_FOLDER}/main.cjs`,
    env: { PAGE: `${BARE_PAGE_FOLDER}/index.html`, SPRITES: String(sprites) },
  };
}

export function profileFile<Name extends DocumentName>(
  name: Name,
  change: Partial<Documents[Name]>,
): Record<string, string> {
  return { [`data/profile/${name}.json`]: JSON.stringify({ ...FRESH_DOCUMENTS[name], ...change }) };
}

/** A saved adventure that stands at the start of this level. */
export function runAt(level: NumberedLevel, assisted = false): Pick<Documents['runs'], 'kept'> {
  const replay = makeReplay(new Recorder([level], MAX_LIVES, () => 1).toReplay());
  return {
    kept: {
      run: {
        owner: CAMPAIGN_ID,
        order: 1,
        id: 'run',
        replay,
        assisted,
        marks: [],
        isLevelSlowed: false,
        skipped: null,
      },
    },
  };
}

/** From the title screen: continues the saved adventure, and after `lookMs` lets its time run. */
export async function continueRun(page: Page, lookMs = 0): Promise<void> {
  await page.keyboard.press('Enter');
  await untilShown(page, '[data-phase=ready][aria-busy=false]');
  await sleep(lookMs);
  await page.keyboard.press('Enter');
  await untilShown(page, '[data-phase=playing]');
}

/** Playwright's own waiting would load a large script into the page that is being weighed. */
export async function untilShown(page: Page, selector: string): Promise<void> {
  await page.evaluate(async (wanted) => {
    const isShown = (): unknown => document.querySelector(wanted)?.checkVisibility({ visibilityProperty: true });
    for (const endMs = Date.now() + 30_000; !isShown(); ) {
      if (Date.now() > endMs) throw new Error(`${wanted} never showed.`);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
  }, selector);
}

/** Clicks the last button whose label starts so, once there is one. */
export async function choose(page: Page, ...labels: string[]): Promise<void> {
  await page.evaluate(async (all) => {
    for (const label of all) {
      for (const endMs = Date.now() + 30_000; ; await new Promise(requestAnimationFrame)) {
        if (Date.now() > endMs) throw new Error(`There is no button "${label}".`);
        const buttons = [...document.querySelectorAll('button')];
        const button = buttons.findLast((each) => (each.ariaLabel ?? each.textContent).trim().startsWith(label));
        button?.click();
        if (button) break;
      }
      await new Promise(requestAnimationFrame);
    }
  }, labels);
}
