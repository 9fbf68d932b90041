import { parseLevel } from '../../app/game/formats/level-text.ts';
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
  await expect(player.text('Streak: 1 day')).toBeVisible();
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
