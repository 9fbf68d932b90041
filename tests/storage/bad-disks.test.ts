import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LiveProfile } from '../../app/host/live-profile.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { windowOn } from '../host/window-on.ts';
import { scratchFolder } from './scratch.ts';
import { canMountDisks, smallDisk } from './small-disk.ts';

const LONG_TEXT = 'H'.repeat(100_000);
const draft = (text) => {
  const entry = { owner: 'campaign', order: 0, fileName: 'level1.txt', text, saved: null, copies: 0 };
  return { to: 'draft', key: 'mine', entry, replaces: [] };
};
const profileOn = (disk) => new LiveProfile(new ProfileStore(new DiskFolder(disk.path)));
const draftIn = (profile) => profile.read('draft').kept.mine.text;

describe.runIf(canMountDisks)('on a real disk', () => {
  describe.each([
    ['that is full', (disk) => disk.fill(0), 'the disk is full; free some space'],
    ['that fills up halfway through a write', (disk) => disk.fill(65_536), 'the disk is full; free some space'],
    ['that is read-only', (disk) => disk.makeReadOnly(), 'the disk is read-only'],
  ])('%s', (_, spoil, why) => {
    test('a save gives a message, and the last one is still there', async () => {
      const disk = await smallDisk();
      await profileOn(disk).save(draft('old'));
      spoil(disk);
      expect(await profileOn(disk).save(draft(LONG_TEXT))).toBe(`Your unsaved level could not be saved: ${why}.`);
      expect(readdirSync(disk.path).filter((name) => name !== 'filler')).toHaveLength(2);
      expect([draftIn(profileOn(disk)), profileOn(disk).load().notices]).toEqual(['old', []]);
    });

    test('saving a level gives a message, and leaves its file whole', async () => {
      const disk = await smallDisk();
      const [shipped, data] = [1, 2].map(() => new DiskFolder(scratchFolder()));
      const { ask } = windowOn({ shipped, data, own: new DiskFolder(disk.path) });
      const chosen = await ask('add-level', { packId: 'campaign', fileName: 'level1.txt', text: 'old' });
      spoil(disk);
      expect(await ask('replace-level', { chosen, text: LONG_TEXT })).toEqual({
        failure: `level1.txt could not be saved: ${why}.`,
      });
      expect((await ask('read-level', chosen)).text).toBe('old');
    });
  });

  test('play goes on with what could not be saved, and it is written once there is room', async () => {
    const disk = await smallDisk();
    const profile = profileOn(disk);
    disk.fill(0);
    expect(await profile.save(draft('new'))).toContain('the disk is full');
    expect(draftIn(profile)).toBe('new');
    disk.free();
    await profile.flush();
    expect(draftIn(profileOn(disk))).toBe('new');
  });
});
