import { readFileSync } from 'node:fs';
import { parseBackup } from '../support/backups.ts';
import { fixtureBytes, fixturePath } from '../support/boards.ts';
import { expect, test } from './site.ts';

test("a desktop's backup is restored in the browser, lasts, and goes out again as a download", async ({ visitor }) => {
  const player = await visitor.open();
  const { page } = player;
  await player.choose('Settings', 'Backup');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), player.choose('Restore a backup')]);
  await picker.setFiles(fixturePath('backups/version-1.rickybackup'));
  await player.choose(/^Restore$/);
  await expect(player.text(/is restored.*8 levels/)).toBeVisible();

  await page.reload();
  // Its draft is offered.
  await player.choose('Not now');
  await expect(player.button('Continue')).toBeVisible();
  await player.choose('Settings', 'Backup');
  const [download] = await Promise.all([page.waitForEvent('download'), player.choose('Save a backup')]);
  const [made, given] = [readFileSync(await download.path()), fixtureBytes('backups/version-1.rickybackup')].map(
    parseBackup,
  );
  expect(made.packs).toEqual(given.packs);
  expect(made.profile.documents['high-scores']).toEqual(given.profile.documents['high-scores']);
  expect(Object.fromEntries(made.profile.records)).toMatchObject(Object.fromEntries(given.profile.records));
});
