import { parseLevel } from '../../app/game/formats/level-text.ts';
import { ideasNeeded } from '../../app/solver/ideas.ts';
import { fixtureText } from '../support/boards.ts';
import { expect, test } from './game.ts';

const pinned = (name) => parseLevel(fixtureText(`generator-2/${name}.txt`)).level;

const setDate = ({ page }, ...parts) =>
  page.evaluate((fixed) => {
    window.RealDate ??= Date;
    window.Date = class extends window.RealDate {
      constructor(...given) {
        super(...(given.length > 0 ? given : fixed));
      }
    };
  }, parts);

test("today's puzzle is the one that Node makes, and a win through its code after midnight counts for its day", async ({
  machine,
}) => {
  const level = pinned('easy-20270101');
  const player = await machine.start();
  await setDate(player, 2027, 0, 1, 23, 59);
  await player.choose('New puzzles');
  expect(await player.accessFaults()).toEqual([]);
  await player.choose(/code$/);
  await player.page.keyboard.type('2E-20270101\n');
  await player.screen(level.name).waitFor({ timeout: 60_000 });
  await expect
    .poll(() => parseLevel(machine.stored('puzzles')?.daily['2027-01-01 easy'] ?? '').level?.grid)
    .toEqual(level.grid);

  await setDate(player, 2027, 0, 2, 0, 1);
  await player.takeTheClock();
  await player.winByClicks(level);
  await player.choose('Leave level');
  await expect(player.page.locator('.daily-record dd')).toHaveText(['1', '1', '1', '1/1']);
  await player.choose('Copy my result');
  await expect.poll(() => player.app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(/2027-01-01: Easy ✅/);
});

test("making can be cancelled, an older code is refused, and a friend's code opens in the workshop as a copy", async ({
  machine,
}) => {
  const level = pinned('easy-1');
  const player = await machine.start();
  await player.choose('New puzzles', /^Hard/, 'Cancel', /code$/);
  await player.page.keyboard.type('e 1');
  await player.press('Enter');
  await expect(player.text(/from an older version/)).toBeVisible();
  await player.page.getByRole('textbox').fill('2e 1');
  await player.press('Enter');
  await player.screen(level.name).waitFor({ timeout: 60_000 });
  await player.press('KeyP');
  await expect(player.dialog('Paused')).toContainText('Easy puzzle 2E-1');
  await player.choose('Edit a copy');
  await expect(player.page.locator('textarea')).toHaveValue(new RegExp(`name: ${level.name}`));
  expect(parseLevel(machine.read('documents/Imported/level1.txt')).level.grid).toEqual(level.grid);
});

test('at midnight the screen turns to the new day', async ({ machine }) => {
  const player = await machine.start();
  await setDate(player, 2027, 0, 31, 22, 30);
  await player.choose('New puzzles');
  await expect(player.text('New ones in 1 h 30 min')).toBeVisible();
  await setDate(player, 2027, 1, 1, 0, 1);
  await expect(player.text('New ones in 23 h 59 min')).toBeVisible();
  await expect(player.page.locator('.days [aria-pressed=true]')).toHaveAccessibleName(
    /February 1, 2027|1 February 2027/,
  );
});

test('Endless and the workshop make rooms about an idea from the logbook', async ({ machine }) => {
  machine.write('data/profile/ideas.json', fixtureText('profile/version-1/ideas.json'));
  const player = await machine.start();
  await player.choose('New puzzles');
  await player.button(/^Difficulty/).press('ArrowLeft');
  await player.choose('Any idea', 'Dead weight', 'One after another');
  await expect(player.text(/Easy puzzle 2E-\d{6}-A5/)).toBeVisible({ timeout: 60_000 });
  await expect.poll(() => machine.stored('puzzles')).toBeDefined();
  const { level } = parseLevel(machine.stored('puzzles').endless['easy crate-on-plate'].text);
  expect(ideasNeeded(level).value).toContain('crate-on-plate');

  await player.press('KeyP');
  await player.choose('Leave level', 'Back', 'Workshop', 'From a puzzle', 'Dead weight', 'Easy');
  await expect(player.page.locator('textarea')).toHaveValue(/^needs: crate-on-plate$/m, { timeout: 60_000 });
});
