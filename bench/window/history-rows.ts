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
import { GAME_SITE, inTab } from './tabs.ts';

/** The short history is just long enough to be undone for as long as frames are counted. */
const STEPS = { long: 10_000, short: 500 };
const RUNS = sized(3, 1);
const FRAME_MS = 1000 / 60;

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

export async function historyRows(): Promise<Row[]> {
  const onDesktop = (steps: number) => (): Promise<number> =>
    RunningApp.measure({ files: profileWith(steps) }, ({ page }) => droppedWhileUndoing(page));
  const name = (where: string): string => `Dropped frames while 10,000 steps are undone and saved, ${where}`;
  return [
    ...scriptRows(),
    droppedRow(name('desktop'), await alternate(RUNS, onDesktop(STEPS.long), onDesktop(STEPS.short)), 0),
    droppedRow(name('web page'), await droppedOnTheWeb(), 0),
  ];
}

async function droppedOnTheWeb(): Promise<[number, number][]> {
  const browser = await launchChromium('--disable-gpu', '--disable-3d-apis');
  const measure = (steps: number) => (): Promise<number> =>
    inTab(browser, GAME_SITE, '', async (page) => {
      await page.evaluate((files) => {
        for (const [path, text] of Object.entries(files)) {
          localStorage.setItem(path.replace('data/', 'rickys-adventure/'), text);
        }
      }, profileWith(steps));
      await page.reload();
      await prepareForScripts(page);
      return droppedWhileUndoing(page);
    });
  const pairs = await alternate(RUNS, measure(STEPS.long), measure(STEPS.short));
  await browser.close();
  return pairs;
}

/** The puzzle is saved every two seconds meanwhile. */
async function droppedWhileUndoing(page: Page): Promise<number> {
  await choose(page, 'Continue');
  await untilShown(page, '[data-phase=ready]');
  await page.keyboard.down('KeyU');
  await untilShown(page, '[data-phase=held]');
  const dropped = await droppedFrames(page);
  await untilShown(page, '[aria-label=Undo]:not(.spent) + [aria-label=Redo]:not(.spent)');
  return dropped;
}

/** The same history in Node, with no window. */
function scriptRows(): Row[] {
  const history = new History({ number: 1, level: LEVEL }, 1);
  const timed = (work: () => unknown): number => {
    const startMs = performance.now();
    work();
    return performance.now() - startMs;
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
