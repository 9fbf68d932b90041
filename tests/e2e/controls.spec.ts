import { expect, test } from './game.ts';
import { LADDER, LONGER_STROLL, STROLL } from './levels.ts';
import { plugInPad } from './pad.ts';

test('losing the focus pauses the game and lets go of the keys', async ({ machine }) => {
  const player = await machine.ship(LONGER_STROLL).start();
  await player.choose('Play with three lives');
  await player.takeTheClock();
  await player.page.keyboard.down('ArrowRight');
  await player.frames(10);
  await player.setFocus(false);
  await player.setFocus(true);
  await player.frames(30);
  await player.choose('Resume');
  await player.frames(31);
  await player.pauseAndSave();
  const { stage } = machine.savedGame();
  expect([stage.ticks, stage.hero.x]).toEqual([40, 20]);
});

test('on a French keyboard, movement follows the key and typing follows the character', async ({ machine }) => {
  const player = await machine.ship(LADDER).start();
  const send = (type, code, key) =>
    player.page.evaluate(([kind, init]) => dispatchEvent(new KeyboardEvent(kind, init)), [type, { code, key }]);
  await player.choose('Play with three lives');
  await player.takeTheClock();
  for (const [code, key, ticks] of [
    ['KeyD', 'd', 40],
    ['KeyW', 'z', 30],
    ['KeyA', 'q', 10],
    ['KeyD', 'd', 100],
  ]) {
    await send('keydown', code, key);
    await player.frames(ticks);
    await send('keyup', code, key);
  }
  await player.frames(80);
  await player.choose('Continue', 'Enter your initials');
  await player.page.locator('.initials').waitFor();
  await send('keydown', 'KeyW', 'z');
  await send('keydown', 'KeyA', 'q');
  await send('keydown', 'Digit2', 'é');
  await expect(player.page.locator('.initials')).toHaveText('ZQE');
  // A Russian one has no Latin letters, so there a key goes by its place.
  await player.press('Backspace');
  await send('keydown', 'KeyF', 'а');
  await expect(player.page.locator('.initials')).toHaveText('ZQF');
});

test('a rebound key works, shows in the prompts, and is kept', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Settings', 'Keys', 'Right: →');
  await player.press('KeyL');
  await expect(player.button('Right: L')).toBeVisible();
  await player.quit();

  const again = await machine.start();
  await again.choose('Play with three lives');
  await expect(again.text('←L↑↓')).toBeVisible();
  await again.holdUntil('KeyL', again.dialog('Level complete!'));
});

test('the arrows and the cross work every menu whatever is bound to them, and the cursor stays where it was left', async ({
  machine,
}) => {
  const player = await machine.ship(STROLL, LONGER_STROLL).start();
  const pad = await plugInPad(player);
  await player.choose('Settings', 'Keys', 'Rewind: Z');
  await player.press('ArrowDown', 'Escape');
  await expect(player.button('Keys')).toBeFocused();
  await player.choose('Gamepad', 'Rewind: X');
  await pad.tap('down', 'down');
  await expect(player.button('Undo: LB')).toBeFocused();
  await player.press('ArrowDown');
  await expect(player.button('Undo: LB')).not.toBeFocused();
  await player.press('Escape', 'Escape');
  await expect(player.button('Settings')).toBeFocused();

  await player.choose('Play from the map', '1 Stroll');
  await player.holdUntil('Space', player.phase('playing'));
  await player.holdUntil('ArrowDown', player.phase('held'));
  await player.press('KeyR');
  await player.strollToTheDoor();
  await player.choose('Leave level');
  await expect(player.button('2 Longer')).toBeFocused();
  await player.press('ArrowLeft', 'KeyH');
  await player.screen('Replay').waitFor();
  await player.press('Escape');
  await expect(player.button('1 Stroll')).toBeFocused();
});

test('a gamepad alone plays from the title to the high-score table', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  const pad = await plugInPad(player);
  await pad.tilt(0.2, 0.2);
  await expect(player.button(/^Play$/)).toBeFocused();
  await pad.tap('down');
  await expect(player.button('Adventures')).toBeFocused();
  await pad.tap('a');
  await expect(player.button('Map')).toBeFocused();
  await pad.tap('right', 'a');
  await pad.tilt(-0.2, -0.2);
  await expect(player.text('Walk and climb with Stick')).toBeVisible();

  await pad.tilt(1, 0);
  await expect(player.dialog('Level complete!')).toBeVisible();
  await pad.tilt(0, 0);
  await pad.tap('a');
  await player.dialog('You win!').locator('[data-ready=true]').waitFor();
  await pad.tap('a');
  await player.page.locator('.initials').waitFor();
  await pad.tap('up', 'a', 'up', 'up', 'a', 'down', 'a', 'a');
  await expect(player.screen('High scores')).toContainText('BC9 004958');
  await pad.tap('b');
  await expect(player.screen('Main menu')).toBeVisible();
});

test('unplugging the gamepad pauses the game', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  const pad = await plugInPad(player);
  await player.choose('Play with three lives');
  await pad.tap('a');
  await player.phase('playing').waitFor();
  await pad.unplug();
  await expect(player.dialog('Paused')).toBeVisible();
});

test('sound comes back after the audio is suspended, with its caption', async ({ machine }) => {
  const player = await machine.ship(LONGER_STROLL).store('settings', { captions: true, musicPercent: 0 }).start();
  await player.choose('Play with three lives');
  await player.takeTheClock();
  await player.play('R30');
  await player.page.evaluate(async () => {
    await Howler.ctx.suspend();
    const { play } = Howl.prototype;
    Howl.prototype.play = function (...given) {
      if (/\/key-[^/]*$/.test(this._src)) this.once('play', () => (window.playedAt = Howler.ctx.currentTime));
      return play.apply(this, given);
    };
  });
  await player.play('R10');
  await expect(player.text('[key chimes]')).toBeVisible();
  // The audio clock runs only while sound is really being made.
  await expect.poll(() => player.page.evaluate(() => Howler.ctx.currentTime - window.playedAt)).toBeGreaterThan(0.2);
});
