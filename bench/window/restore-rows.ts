import type { Page } from '@playwright/test';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { makeReplay } from '../../app/game/formats/replay-text.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import type { Bridge } from '../../app/host/bridge.ts';
import { FRESH_DOCUMENTS, FRESH_RECORD, type LevelRecord } from '../../app/profile/documents.ts';
import { makeBackup } from '../../app/storage/backup-file.ts';
import { launchChromium } from '../../scripts/chromium.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { alternate, limitRow, median, type Row, ratioRow, sized } from '../row.ts';
import { prepareForScripts, RunningApp } from './running-app.ts';
import { choose, untilShown } from './scenes.ts';
import { GAME_SITE, inTab } from './tabs.ts';

const RUNS = sized(5, 1);
const LONGEST_STALL_MS = 200;

interface Restore {
  readonly ms: number;
  /** The longest that the window went without a frame or, on the desktop, without an answer from the host. */
  readonly stallMs: number;
}

type Restorer = (backup: Uint8Array) => Promise<Restore>;

export async function restoreRows(): Promise<Row[]> {
  const browser = await launchChromium('--disable-gpu', '--disable-3d-apis');
  const onDesktop: Restorer = (backup) => RunningApp.measure({}, ({ page }) => intoPlayedProfile(page, backup));
  const onTheWeb: Restorer = (backup) => inTab(browser, GAME_SITE, '', (page) => intoPlayedProfile(page, backup));
  const rows = [...(await rowsOf('Desktop', onDesktop)), ...(await rowsOf('Web page', onTheWeb))];
  await browser.close();
  return rows;
}

async function rowsOf(where: string, restore: Restorer): Promise<Row[]> {
  const compare = (large: Uint8Array, small: Uint8Array): Promise<[Restore, Restore][]> =>
    alternate(
      RUNS,
      () => restore(large),
      () => restore(small),
    );
  const [packs, wins] = [
    await compare(backupOf(400, 0), backupOf(40, 0)),
    await compare(backupOf(0, 3000), backupOf(0, 300)),
  ];
  const times = (pairs: [Restore, Restore][]): [number, number][] =>
    pairs.map(([large, small]) => [large.ms, small.ms]);
  const stallRow = (what: string, pairs: [Restore, Restore][]): Row =>
    limitRow(`${where}: the longest stall in ${what}`, 'ms', median(pairs.map(([{ stallMs }]) => stallMs)), {
      atMost: LONGEST_STALL_MS,
    });
  return [
    limitRow(`${where}: restoring 400 packs`, 'ms', median(packs.map(([{ ms }]) => ms)), { atMost: 3000 }),
    ratioRow(`${where}: restoring 400 packs, against 40`, 'ms', times(packs), { atMost: 12 }),
    stallRow('400 packs', packs),
    ratioRow(`${where}: restoring 3,000 wins, against 300`, 'ms', times(wins), { atMost: 12 }),
    stallRow('3,000 wins', wins),
  ];
}

/** Each pack has one level, and each win has a replay. */
function backupOf(packCount: number, winCount: number, firstWin = 1): Uint8Array {
  const levels = shippedLevels();
  const legs = levels.slice(0, 1).map(({ level }) => ({ number: 1, level, seed: 1, moves: [] }));
  const replay = makeReplay(new Recorder(legs, 1, () => 1, legs).toReplay());
  const record: LevelRecord = { ...FRESH_RECORD, best: { ticks: 500, parTicks: 450, marks: [], replay } };
  const ids = Array.from({ length: winCount }, (_, index) => `${firstWin + index}`.padStart(24, '0'));
  const texts = levels.map(({ level }) => Buffer.from(makeLevel(level)));
  const packs = Array.from({ length: packCount }, (_, index) => ({
    id: `pack/${index}`,
    folderName: `Pack ${index}`,
    files: new Map([['level1.txt', texts[index % texts.length] as Uint8Array]]),
  }));
  return makeBackup({
    profile: { documents: FRESH_DOCUMENTS, records: new Map(ids.map((id) => [id, record])) },
    packs,
  });
}

async function intoPlayedProfile(page: Page, backup: Uint8Array): Promise<Restore> {
  await prepareForScripts(page);
  await untilShown(page, 'main');
  await restoreIn(page, backupOf(0, 1, 0));
  await choose(page, 'OK');
  return restoreIn(page, backup);
}

/** Drops the backup on the window, and times it from the click on Restore to the summary. */
async function restoreIn(page: Page, backup: Uint8Array): Promise<Restore> {
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'mine.rickybackup'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...backup],
  );
  await untilShown(page, 'dialog button + button');
  return page.evaluate(async () => {
    const host = (window as { ricky?: Bridge }).ricky;
    const startMs = performance.now();
    let [lastMs, stallMs] = [startMs, 0];
    document.querySelector<HTMLElement>('dialog button + button')?.click();
    do {
      await host?.request('hold-open', false);
      await new Promise(requestAnimationFrame);
      stallMs = Math.max(stallMs, performance.now() - lastMs);
      lastMs = performance.now();
    } while (document.querySelectorAll('dialog button').length !== 1);
    const summary = document.querySelector('dialog p')?.textContent;
    if (!summary?.startsWith('The backup is restored')) throw new Error(`The restore ended with: ${summary}`);
    return { ms: lastMs - startMs, stallMs };
  });
}
