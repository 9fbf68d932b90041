import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import type { Level } from '../../app/game/level.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import { History } from '../../app/play/history.ts';
import type { SavedHistory } from '../../app/profile/documents.ts';
import { launchChromium } from '../../scripts/chromium.ts';
import { alternate, limitRow, median, type Row, sized } from '../row.ts';
import { droppedFrames, droppedRow } from './dropped-frames.ts';
import { prepareForScripts, RunningApp } from './running-app.ts';
import { choose, profileFile, untilShown } from './scenes.ts';
import { scriptTimesMs } from './script-time.ts';
import { GAME_SITE, inTab } from './tabs.ts';

/** The short history is just long enough to be undone for as long as frames are counted. */
const STEPS = { long: 10_000, short: 500 };
const RUNS = sized(3, 1);
const FRAME_MS = 1000 / 60;
/** A checkpoint falls within each hold, and the rest is long enough for the puzzle to go to the disk. */
const [HOLD_MS, ROUND_MS] = [2500, 7000];

const ROWS = [...Array<string>(18).fill(''), 'X1000R0KD', '-'.repeat(20)];
const LEVEL: Level = {
  grid: ROWS.map((row) => row.padEnd(20, '0')),
  rules: 2,
  name: '',
  author: '',
  hint: '',
  notes: '',
};

/** Each step walks onto the lever, back off it, and waits a moment. */
function historyOf(steps: number): SavedHistory {
  const now = { seed: 1, moves: 'R10 L10 N5 '.repeat(steps), switches: [] };
  return { earlier: [], now, undone: [], leftAtTicks: 0 };
}

function profileWith(steps: number): Record<string, string> {
  const entry = { owner: levelIdOf(LEVEL), order: 1, history: historyOf(steps), isHelped: true };
  return {
    ...profileFile('half-done', { kept: { entry } }),
    ...profileFile('logbook', { recent: [{ kind: 'loose', text: makeLevel(LEVEL) }] }),
  };
}

type Measure = (page: Page) => Promise<number>;

export async function historyRows(): Promise<Row[]> {
  const onDesktop = (steps: number, measure: Measure): Promise<number> =>
    RunningApp.measure({ files: profileWith(steps) }, ({ page }) => whileUndoing(page, measure));
  const rows = [...scriptRows(), ...(await windowRows('desktop', onDesktop))];

  const browser = await launchChromium('--disable-gpu', '--disable-3d-apis');
  const onTheWeb = (steps: number, measure: Measure): Promise<number> =>
    inTab(browser, GAME_SITE, '', async (page) => {
      await page.evaluate((files) => {
        for (const [path, text] of Object.entries(files)) {
          localStorage.setItem(path.replace('data/', 'rickys-adventure/'), text);
        }
      }, profileWith(steps));
      await page.reload();
      await prepareForScripts(page);
      return whileUndoing(page, measure);
    });
  rows.push(...(await windowRows('web page', onTheWeb)));
  await browser.close();
  return rows;
}

async function windowRows(where: string, run: (steps: number, measure: Measure) => Promise<number>): Promise<Row[]> {
  const what = `while 10,000 steps are undone and saved, ${where}`;
  const longestMs = await run(STEPS.long, async (page) => Math.max(...(await scriptTimesMs(page, 2 * ROUND_MS))));
  const dropped = (steps: number) => (): Promise<number> => run(steps, droppedFrames);
  return [
    limitRow(`The most script in one frame ${what}`, 'ms', longestMs, { atMost: Math.floor(FRAME_MS) }),
    droppedRow(`Dropped frames ${what}`, await alternate(RUNS, dropped(STEPS.long), dropped(STEPS.short)), 0),
  ];
}

/** Holds Undo and rests, by turns, for as long as the measuring takes. */
async function whileUndoing(page: Page, measure: Measure): Promise<number> {
  await choose(page, 'Continue');
  await untilShown(page, '[data-phase=ready]');
  let isMeasured = false;
  const undoing = async (): Promise<void> => {
    while (!isMeasured) {
      await page.keyboard.press('KeyU', { delay: HOLD_MS });
      await sleep(ROUND_MS - HOLD_MS);
    }
  };
  const [figure] = await Promise.all([measure(page).finally(() => (isMeasured = true)), undoing()]);
  await untilShown(page, '[aria-label=Undo]:not(.spent) + [aria-label=Redo]:not(.spent)');
  return figure;
}

/** The same history in Node, in processor time. */
function scriptRows(): Row[] {
  const history = new History({ number: 1, level: LEVEL }, 1);
  const timed = (work: () => unknown): number => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  const openMs = timed(() => history.restore(historyOf(STEPS.long)));
  const row = (name: string, work: () => unknown): Row => {
    const times = Array.from({ length: 200 }, () => timed(work));
    return limitRow(`${name}, in a history of 10,000 steps`, 'ms', median(times), { atMost: Math.floor(FRAME_MS / 2) });
  };
  return [
    row('An undo', () => history.undo()),
    row('A redo', () => history.redo()),
    row('A tick of rewind', () => history.rewind(2)),
    row('Making a save', () => JSON.stringify(history.saved)),
    limitRow('Opening a history of 10,000 steps', 'ms', openMs, { atMost: 1000 }),
  ];
}
