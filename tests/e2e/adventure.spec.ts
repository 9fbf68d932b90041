import { expect, test } from './game.ts';
import { CLIFF, LADDER, LONGER_STROLL, PIT, STROLL } from './levels.ts';

async function goToInitials(player) {
  await player.page.locator('[data-ready=true]').waitFor();
  await player.choose('Enter your initials');
  await expect(player.dialog('High score!')).toBeVisible();
}

test('wins a level, loses every life, signs the table, and finds it there after a restart', async ({ machine }) => {
  const player = await machine.ship(STROLL, CLIFF).start();
  await player.choose('Play with three lives');
  await player.strollToTheDoor();
  await expect(player.dialog('Level complete!')).toContainText('004958');
  await player.press('Enter');
  await expect(player.hud('level')).toHaveText('2');

  await player.holdUntil('ArrowRight', player.dialog('Game over'));
  await expect(player.hud('lives')).toHaveText('0');
  const score = await player.hud('score').textContent();
  await goToInitials(player);
  await player.press('r', 'i', 'k', 'Enter');
  await expect(player.screen('High scores')).toContainText(`RIK ${score} 2`);
  await player.quit();

  const again = await machine.start();
  await expect(again.button('Continue')).not.toContainText('three lives');
  await again.choose('High scores');
  await expect(again.screen('High scores')).toContainText(`1. RIK ${score} 2`);
});

test('real key presses give the ticks and score that the rules give', async ({ machine }) => {
  const player = await machine.ship(LADDER).start();
  await player.choose('Play with three lives');
  await player.takeTheClock();
  await player.play('R40 U30 L10 R60 N40');
  await expect(player.hud('score')).toHaveText('000500');
  await expect(player.hud('bonus')).toHaveText('3900');
  await player.pauseAndSave();
  expect(machine.savedGame().stage.hero).toMatchObject({ x: 140, y: 360, hasKey: true });
});

test('winning the last level is a victory, and the score can be watched', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Play with three lives');
  await player.strollToTheDoor();
  await player.choose('Continue');
  await expect(player.dialog('You win!')).toBeVisible();
  await goToInitials(player);
  await player.press('Enter');
  await expect(player.screen('High scores')).toContainText('AAA 004958 WON');
  await player.press('Enter');
  await expect(player.button('Again')).toBeVisible();
  await expect(player.hud('score')).toHaveText('004958');
});

test('keys mashed or still held at game over do not dismiss or fill the name entry', async ({ machine }) => {
  const player = await machine.ship(CLIFF).start();
  await player.choose('Play with three lives');
  await player.page.keyboard.down('KeyD');
  await player.phase('dying').waitFor();
  await player.page.evaluate(() => {
    const mash = new MutationObserver(() => {
      if (!document.querySelector('dialog[open]')) return;
      mash.disconnect();
      for (const [index, code] of ['Enter', 'Space', 'Escape'].entries()) {
        setTimeout(() => dispatchEvent(new KeyboardEvent('keydown', { code, key: code })), 100 * (index + 1));
      }
    });
    mash.observe(document.body, { childList: true, subtree: true });
  });
  await expect(player.dialog('Game over').locator('[data-ready=true]')).toBeVisible();
  await goToInitials(player);
  // The key that has been down all along repeats.
  await player.page.keyboard.down('KeyD');
  await expect(player.page.locator('.initials')).toHaveText('AAA');
  await player.page.keyboard.up('KeyD');
  await player.press('KeyD');
  await expect(player.page.locator('.initials')).toHaveText('DAA');
});

test('leaving the name entry by the application menu loses neither the entry nor the score', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Play with three lives');
  await player.strollToTheDoor();
  await player.choose('Continue');
  await goToInitials(player);
  await player.press('z');
  await player.menu('help');
  await player.choose('Back');
  await expect(player.page.locator('.initials')).toHaveText('ZAA');

  await player.menu('title');
  await player.choose('Play with three lives');
  await expect(player.dialog('A high score is waiting')).toBeVisible();
  await player.press('Escape');
  await goToInitials(player);
  await player.press('Enter');
  await expect(player.screen('High scores')).toContainText('ZAA 004958 WON');
});

test('the last level of a world opens the next as a place to start', async ({ machine }) => {
  machine.ship().write('shipped/level10.txt', STROLL);
  machine.write('shipped/level11.txt', STROLL);
  const player = await machine.start();
  await player.choose('Play with three lives');
  await player.holdUntil('ArrowRight', player.dialog('World complete!'));
  await expect(player.text('can now set out from The Mine')).toBeVisible();
  await player.menu('title');
  await player.choose('Play with three lives');
  await expect(player.button('The Mine')).toBeEnabled();
});

test('in a closed pit the game says so, and one key gets him out', async ({ machine }) => {
  const player = await machine.ship(PIT).start();
  await player.choose('Play with three lives');
  await player.holdUntil('ArrowRight', player.text('Ricky is shut in'));
  await player.press('KeyR');
  await expect(player.hud('lives')).toHaveText('2');
  await player.phase('playing').waitFor();
  await expect(player.text('Ricky is shut in')).toBeHidden();
});

test('quitting keeps the run to the tick, and the menu continues it', async ({ machine }) => {
  const player = await machine.ship(STROLL, { ...LONGER_STROLL, hint: 'Keep right.' }).start();
  await player.choose('Play with three lives');
  await player.strollToTheDoor();
  await player.choose('Next level');
  await player.phase('ready').waitFor();
  await player.takeTheClock();
  await player.play('R45');
  await player.quit();

  const again = await machine.start();
  await again.choose('Continue');
  await expect(again.hud('score')).toHaveText('005458');
  await expect(again.hud('bonus')).toHaveText('3975');
  await again.press('KeyH');
  await expect(again.text('Keep right.')).toBeVisible();
  await again.strollToTheDoor();
  await expect(again.dialog('Level complete!')).toContainText('Longer stroll in 1.78s');
});

test('an adventure starts from any world that has been reached', async ({ machine }) => {
  const player = await machine.store('progress', { reached: { campaign: 14 } }).start();
  await player.choose('Play with three lives');
  await expect(player.button('The Castle')).toBeDisabled();
  await player.choose('The Mine');
  await expect(player.hud('level')).toHaveText('11');
  await expect(player.hud('lives')).toHaveText('3');
});

test('a run that took a hint earns no high score and no best time', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Play with three lives');
  await player.press('KeyH');
  await player.choose('Yes, help me');
  await expect(player.text('Follow the dots')).toBeVisible();
  await player.strollToTheDoor();
  await player.choose('Continue', 'Main menu', 'High scores');
  await expect(player.text('No scores yet')).toBeVisible();
  await expect.poll(() => machine.bests()).toEqual([null]);
});

test('scores made on edited levels or at a slower speed are marked', async ({ machine }) => {
  machine.ship(CLIFF).store('settings', { speedPercent: 80 }).write('documents/level1.txt', STROLL);
  const player = await machine.start();
  await player.choose('Play with three lives');
  await player.strollToTheDoor();
  await player.choose('Continue');
  await goToInitials(player);
  await player.press('Enter');
  await expect(player.screen('High scores')).toContainText('WON*%');
  await expect(player.text('* on edited levels')).toBeVisible();
  await expect(player.text('% at a slower speed')).toBeVisible();
});

test('a bad file gets a message with its line, and the other levels still play', async ({ machine }) => {
  const player = await machine.ship('not a level', STROLL).start();
  await expect(player.dialog('Please note')).toContainText(/level1\.txt:1:1/);
  await player.choose('OK', 'Play with three lives');
  await player.strollToTheDoor();
});
