import { expect, test } from './game.ts';
import { CLIFF, STROLL } from './levels.ts';

/** The screen passes axe-core, and something on it that shows so has the focus. */
async function check(player, locator) {
  await locator.waitFor();
  expect(await player.accessFaults()).toEqual([]);
  const showsFocus = () => {
    const focused = document.activeElement;
    const hasCursor = getComputedStyle(focused, '::before').content !== 'none';
    return focused.matches('main, .editor-board') || hasCursor || getComputedStyle(focused).outlineStyle !== 'none';
  };
  expect(await player.page.evaluate(showsFocus)).toBe(true);
}

/** With Tab and Enter alone. */
async function pick(player, name) {
  const button = player.button(name);
  await button.waitFor();
  for (let tabs = 0; tabs < 70 && !(await button.evaluate((each) => each === document.activeElement)); tabs++) {
    await player.press('Tab');
  }
  await expect(button).toBeFocused();
  await player.press('Enter');
}

for (const highContrast of [false, true]) {
  test(`the menus work from the keyboard and pass axe-core${highContrast ? ', in high contrast' : ''}`, async ({
    machine,
  }) => {
    const player = await machine
      .store('settings', { highContrast })
      .store('progress', { reached: { campaign: 11 } })
      .start();
    await check(player, player.screen('Main menu'));
    for (const name of ['Logbook', 'High scores', 'Arcade', 'How to play', 'Settings']) {
      await pick(player, name);
      await check(player, player.screen(name));
      await player.press('Escape');
    }
    await pick(player, 'Adventures');
    await check(player, player.screen('Adventures'));
    await pick(player, 'Three lives: The Golden Key');
    await check(player, player.screen('Three lives'));
    await player.press('Escape');
    await pick(player, 'Map: The Lost Star');
    await check(player, player.screen('The star goes out'));
    await player.press('Escape');
    await check(player, player.screen('Map'));
    await player.press('Escape', 'Escape');
    await pick(player, 'Settings');
    await pick(player, 'Keys');
    await check(player, player.screen('Keys'));
    await player.press('Enter');
    await check(player, player.dialog('A key for Left'));
  });
}

test('the panels of a run work from the keyboard and pass axe-core', async ({ machine }) => {
  const player = await machine.ship(STROLL, CLIFF).start();
  await pick(player, 'Adventures');
  await pick(player, 'Three lives');
  await check(player, player.phase('ready'));
  await player.press('KeyP');
  await check(player, player.dialog('Paused'));
  await pick(player, 'Hint');
  await check(player, player.dialog('Take help?'));
  await player.press('Escape');
  await pick(player, 'Resume');
  await player.strollToTheDoor();
  await check(player, player.dialog('Level complete!'));
  await pick(player, 'Next level');
  await player.screen('Cliff').waitFor();
  await player.holdUntil('ArrowRight', player.dialog('Game over'));
  await check(player, player.page.locator('[data-ready=true]'));
  await pick(player, 'Enter your initials');
  await check(player, player.page.locator('.initials'));
  await player.press('Enter');
  await check(player, player.screen('High scores'));
  await player.press('Enter');
  await check(player, player.screen('Replay'));
});

test('the workshop works from the keyboard and passes axe-core', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await pick(player, 'Workshop');
  await check(player, player.text('wins'));
  await pick(player, 'New pack');
  await check(player, player.dialog('New pack'));
  await player.page.keyboard.type('Caves\n');
  await player.button('Pack Caves').waitFor();
  await pick(player, 'New level');
  await player.screen('Level editor').waitFor();
  await player.press('Control+KeyS');
  await player.text('Saved in Caves').waitFor();
  await player.press('Escape');
  await pick(player, /^1 /);
  await check(player, player.dialog('level1.txt'));
  await pick(player, 'Edit this level');
  await check(player, player.text('Can be won'));
  await pick(player, 'F5 Play');
  await player.strollToTheDoor();
  await check(player, player.text('Gold medal'));
});

test("reduced motion follows the system's setting, and stills the title screen", async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.takeTheClock();
  const isMoving = async () => {
    await player.frames(2);
    const before = await player.page.screenshot();
    await player.frames(60);
    return !before.equals(await player.page.screenshot());
  };
  expect(await isMoving()).toBe(true);
  await player.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(player.page.locator('html')).toHaveClass('reduced-motion');
  expect(await isMoving()).toBe(false);
});

test('at half speed, two frames make a tick', async ({ machine }) => {
  const player = await machine.ship(STROLL).store('settings', { speedPercent: 50 }).start();
  await player.choose('Play with three lives');
  await player.takeTheClock();
  await player.play('R40');
  await player.pauseAndSave();
  expect(machine.savedGame().stage.ticks).toBe(20);
});
