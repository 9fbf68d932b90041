import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Level } from '../app/game/level.ts';
import { levelIdOf } from '../app/game/level-id.ts';
import { LiveProfile } from '../app/host/live-profile.ts';
import { Practice } from '../app/play/practice.ts';
import { bestOn, type Surroundings } from '../app/play/records.ts';
import { FRESH_RECORD } from '../app/profile/documents.ts';
import { applyChanges, type Profile } from '../app/profile/profile.ts';
import { DiskFolder } from '../app/storage/disk-folder.ts';
import { KeyValueFolder } from '../app/storage/key-value-folder.ts';
import { Library } from '../app/storage/library.ts';
import { ProfileStore } from '../app/storage/profile-store.ts';
import { alternate, type Row, ratioRow } from './row.ts';

const RUNS = 41;

/** Won by holding right. No two numbers give the same grid. */
function stroll(number: number): Level {
  const sky = number.toString(2).padStart(20, '0').replaceAll('1', 'H');
  const grid = [sky, ...Array<string>(17).fill(''), 'XKD', '---'].map((row) => row.padEnd(20, '0'));
  return { grid, name: '', author: '', hint: '', notes: '' };
}

/** A player with this many best times on a real disk. What it returns wins one more level, and times its last tick. */
async function playerWith(bests: number, path: string): Promise<() => Promise<number>> {
  const store = new ProfileStore(new DiskFolder(path));
  const live = new LiveProfile(store);
  let data = live.load().profile;
  const saves: Promise<unknown>[] = [];
  const profile: Profile = {
    read: (name) => data.documents[name],
    recordOf: (id) => data.records.get(id),
    async save(change) {
      applyChanges(data, [change]);
      saves.push(live.save(change));
      return true;
    },
    checkpoint: () => {},
    newId: live.newId,
  };
  const surroundings: Surroundings = {
    profile,
    adventures: () => [],
    parChangesOf: async () => null,
    drawSeed: () => 1,
    winnableSeed: async () => 1,
    parOf: async () => 25,
  };
  const empty = KeyValueFolder.holding('levels', {});
  const pack = new Library(empty, empty, profile).readPack('campaign');

  let won = 0;
  const win = async (): Promise<number> => {
    const practice = new Practice(surroundings, { level: stroll(won++), number: 1 }, () => pack);
    let startMs = 0;
    while (practice.recorder.canGoOn) {
      startMs = performance.now();
      practice.step('right');
    }
    // The second wait is for the save that adds par.
    for (const _ of [1, 2]) await Promise.all(saves.splice(0));
    return performance.now() - startMs;
  };

  await win();
  const record = { ...FRESH_RECORD, best: bestOn(profile, stroll(0)) ?? null };
  while (won < bests) store.apply([{ to: 'level', id: levelIdOf(stroll(won++)), record }]);
  data = live.load().profile;
  if (data.records.size !== bests) throw new Error(`${data.records.size} best times were stored, not ${bests}.`);
  return win;
}

export async function saveRows(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'ricky-bench-'));
  try {
    const [many, few] = [await playerWith(3000, join(folder, 'many')), await playerWith(30, join(folder, 'few'))];
    const pairs = await alternate(RUNS, many, few);
    return [ratioRow('Saving a win with 3,000 best times, against 30', 'ms', pairs, { atMost: 2 })];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
