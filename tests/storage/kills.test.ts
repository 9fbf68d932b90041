import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { scratchFolder } from './scratch.ts';
import { scratchLibrary } from './scratch-library.ts';

const KILLS = 200;
const BOTH_COPIES = ['draft.backup.json', 'draft.json'];

/** Bundled once, since it starts two hundred times. */
async function buildWriter() {
  const outDir = scratchFolder();
  const ssr = fileURLToPath(new URL('endless-writer.ts', import.meta.url));
  const rolldownOptions = { output: { entryFileNames: 'writer.mjs' } };
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr, outDir, rolldownOptions },
  });
  return join(outDir, 'writer.mjs');
}

/** Kills the writer a while after its first save, and returns the last number that it confirmed. */
async function kill(writer, folder, firstNumber, delayMs) {
  const child = spawn(process.execPath, [writer, folder, `${firstNumber}`], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  let confirmed = '';
  child.stdout.on('data', (numbers) => {
    confirmed += numbers;
  });
  await Promise.race([once(child.stdout, 'data'), closed]);
  await setTimeout(delayMs);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  return Number(confirmed.trim().split('\n').at(-1));
}

// It relies on how Linux signals and starts a process.
test.runIf(process.platform === 'linux')(
  `${KILLS} kills at random moments of writing lose nothing that was confirmed, and leave no litter`,
  async () => {
    const [writer, folder] = [await buildWriter(), scratchFolder()];
    let [found, killsInMidWrite] = [0, 0];
    for (const delayMs of fc.sample(fc.noBias(fc.integer({ min: 0, max: 20 })), KILLS)) {
      const confirmed = await kill(writer, folder, found + 1, delayMs);
      if (readdirSync(folder).length > BOTH_COPIES.length) killsInMidWrite++;

      const store = new ProfileStore(new DiskFolder(folder));
      found = Number(store.load().documents.draft.kept.mine?.owner);
      expect(store.takeNotices()).toEqual([]);
      // The next may have reached the disk just before it could be confirmed.
      expect([confirmed, confirmed + 1]).toContain(found);
      expect(readdirSync(folder).sort()).toEqual(BOTH_COPIES);
    }
    expect(killsInMidWrite).toBeGreaterThan(0);
  },
  300_000,
);

test("opening the library clears what a kill left of a save or an import, and no file of the player's", () => {
  const others = { 'level1.txt.tmp': '', 'level1.txt.tmp-mine': '', '.unfinished-ideas/level1.txt': '' };
  const left = { 'level1.txt.tmp-1234567890abcdef': '', [`.unfinished-${crypto.randomUUID()}/level1.txt`]: '' };
  const { library, contents } = scratchLibrary({ ...others, ...left });
  library.readPack('campaign');
  expect(contents()).toEqual(scratchLibrary(others).contents());
});
