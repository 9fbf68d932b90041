import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LiveProfile } from '../../app/host/live-profile.ts';
import { PackFeed } from '../../app/host/pack-feed.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { Library } from '../../app/storage/library.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { scratchFolder } from './scratch.ts';
import { canMountDisks, smallDisk } from './small-disk.ts';

const LONG_TEXT = 'H'.repeat(100_000);
const draft = (text) => ({ version: 1, current: { pack: 'campaign', fileName: 'level1.txt', text, saved: null } });
const storeOn = (disk) => new ProfileStore(new DiskFolder(disk.path));

describe.runIf(canMountDisks)('on a real disk', () => {
  describe.each([
    ['that is full', (disk) => disk.fill(0), 'the disk is full; free some space'],
    ['that fills up halfway through a write', (disk) => disk.fill(65_536), 'the disk is full; free some space'],
    ['that is read-only', (disk) => disk.makeReadOnly(), 'the disk is read-only'],
  ])('%s', (_, spoil, why) => {
    test('a save gives a message, and the last one is still there', async () => {
      const disk = await smallDisk();
      storeOn(disk).save('draft', draft('old'));
      spoil(disk);
      expect(storeOn(disk).save('draft', draft(LONG_TEXT))).toBe(`Your unsaved level could not be saved: ${why}.`);
      expect(readdirSync(disk.path).filter((name) => name !== 'filler')).toHaveLength(2);
      expect(storeOn(disk).load()).toMatchObject({ documents: { draft: draft('old') }, notices: [] });
    });

    test('saving a level gives a message, and leaves its file whole', async () => {
      const disk = await smallDisk();
      const library = new Library(new DiskFolder(scratchFolder()), new DiskFolder(disk.path));
      const handlers = libraryHandlers(library, new PackFeed(library, () => {}));
      const address = { packId: 'campaign', fileName: 'level1.txt' };
      await handlers['write-level']({ ...address, text: 'old', expected: null });
      spoil(disk);
      expect(await handlers['write-level']({ ...address, text: LONG_TEXT, expected: 'old' })).toEqual({
        failure: `level1.txt could not be saved: ${why}.`,
      });
      expect((await handlers['read-level'](address)).text).toBe('old');
    });
  });

  test('play goes on with what could not be saved, and it is written once there is room', async () => {
    const disk = await smallDisk();
    const profile = new LiveProfile(storeOn(disk));
    disk.fill(0);
    expect(profile.save({ name: 'draft', document: draft('new') })).toContain('the disk is full');
    expect(profile.documents.draft).toEqual(draft('new'));
    disk.free();
    profile.flush();
    expect(storeOn(disk).load().documents.draft).toEqual(draft('new'));
  });
});
