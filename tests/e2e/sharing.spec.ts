import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { expect, test } from './game.ts';
import { LONGER_STROLL, STROLL } from './levels.ts';

test('a level is copied as text, and plays when it is pasted', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Workshop', '1 Stroll', 'Copy as text');
  await expect.poll(() => player.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(makeLevel(STROLL));
  await player.choose('Paste a level');
  await player.screen('Stroll').waitFor();
  await player.strollToTheDoor();
  await player.choose('Keep this level');
  await player.text('now in your pack').waitFor();
  expect(machine.read('documents/Imported/level1.txt')).toBe(makeLevel(STROLL));
});

test('a challenge is saved as a file, which opens as a race', async ({ machine }) => {
  const player = await machine.ship(STROLL).start(machine.write('elsewhere/idea.txt', LONGER_STROLL));
  const file = join(machine.home, 'challenge.ricky');
  await player.pickFile(file);
  await player.strollToTheDoor();
  await player.choose('Challenge a friend');
  await player.page.getByLabel('Your name').fill('Ann');
  await player.choose('Copy code', 'Save as a file', /^OK$/);
  const code = await player.app.evaluate(({ clipboard }) => clipboard.readText());
  expect(readFileSync(file, 'utf8')).toBe(`${code}\n`);
  await player.quit();

  const friend = await machine.start(file);
  await expect(friend.screen('Longer stroll')).toContainText(/Ann.? challenges you/);
});

test('a later level of a run with three lives is a challenge too, and Ctrl+V opens its code', async ({ machine }) => {
  const player = await machine.ship(STROLL, LONGER_STROLL).start();
  await player.choose('Play with three lives');
  await player.strollToTheDoor();
  await player.choose('Next level');
  await player.screen('Longer stroll').waitFor();
  await player.strollToTheDoor();
  await player.choose('Challenge a friend');
  await player.choose('Copy code');
  await player.text('Copied').waitFor();
  await player.choose('Back');
  await player.dialog('Level complete').waitFor();
  await player.press('ControlOrMeta+KeyV');
  await expect(player.screen('Longer stroll')).toContainText('challenges you');
});

test('a pack exported as a zip comes back beside the first, never over it', async ({ machine }) => {
  machine.ship(STROLL).write('documents/Caves/level1.txt', LONGER_STROLL);
  const player = await machine.start();
  const zip = join(machine.home, 'Caves.zip');
  await player.pickFile(zip);
  await player.choose('Workshop', 'Pack Campaign');
  await player.button('1 Longer stroll').waitFor();
  await player.choose('Export as zip', 'OK');

  machine.write('documents/Caves/level1.txt', STROLL);
  await player.drop('Caves.zip', readFileSync(zip));
  await player.screen('Longer stroll').waitFor();
  await player.strollToTheDoor();
  expect(readdirSync(join(machine.home, 'documents'))).toEqual(['Caves']);
  await player.choose('Keep this pack', /^OK$/);
  await expect(player.dialog(/Level complete|New best/)).toBeVisible();
  expect(readdirSync(join(machine.home, 'documents'))).toEqual(['Caves', 'Caves 2']);
  expect(machine.read('documents/Caves/level1.txt')).toBe(makeLevel(STROLL));
  expect(machine.read('documents/Caves 2/level1.txt')).toBe(makeLevel(LONGER_STROLL));
});

test('a dropped level plays at once, and its name and hint stay text', async ({ machine }) => {
  const [name, hint] = ['<img src=x onerror=alert(1)>', '<b>Bold</b> &amp; {braces}'];
  const player = await machine.ship(STROLL).start();
  await player.drop('from a friend.txt', makeLevel({ ...LONGER_STROLL, name, hint }));
  await player.screen(name).waitFor();
  await player.press('KeyH');
  await expect(player.screen(name)).toContainText(hint);
  await expect(player.page.locator('img, b')).toHaveCount(0);
  await player.strollToTheDoor();
  expect(machine.has('documents/Imported/level1.txt')).toBe(false);
});

test('a level named on the command line is played, and watched, where it lies', async ({ machine }) => {
  const player = await machine.ship(STROLL).start(machine.write('elsewhere/idea.txt', LONGER_STROLL));
  await expect(player.screen('Longer stroll')).toContainText('Can be won');
  machine.write('elsewhere/idea.txt', { ...STROLL, name: 'Second thoughts' });
  await expect(player.screen('Second thoughts')).toBeVisible();
});

test('a drop of over 16 MiB is refused unread, as one file or as several, and one of 16 MiB is read', async ({
  machine,
}) => {
  const player = await machine.ship(STROLL).start();
  const drop = (...sizes) =>
    player.page.evaluate((all) => {
      const dataTransfer = new DataTransfer();
      for (const [index, size] of all.entries())
        dataTransfer.items.add(new File([new Uint8Array(size)], `${index}.zip`));
      window.reads = 0;
      File.prototype.arrayBuffer = function () {
        window.reads++;
        return Blob.prototype.arrayBuffer.call(this);
      };
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, sizes);
  for (const [sizes, said, reads] of [
    [[2 ** 24 + 1], /0.zip is over 16 MiB/, 0],
    [[2 ** 23, 2 ** 23 + 1], /Together these files are over 16 MiB/, 0],
    [[2 ** 23, 2 ** 23], /1.zip.*damaged/, 2],
  ]) {
    await drop(...sizes);
    await expect(player.text(said)).toBeVisible();
    expect(await player.page.evaluate(() => window.reads)).toBe(reads);
    await player.choose(/^OK$/);
  }
});
