import { expect, test } from './game.ts';
import { STROLL } from './levels.ts';

test('shortcuts open a screen over a paused game, and never pile screens up', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Play with three lives');
  await player.takeTheClock();
  await player.play('R10');
  for (const [command, screen] of [
    ['help', 'How to play'],
    ['settings', 'Settings'],
    ['high-scores', 'High scores'],
    ['help', 'How to play'],
  ]) {
    await player.menu(command);
    await player.screen(screen).waitFor();
  }
  await player.press('Escape');
  await expect(player.dialog('Paused')).toBeVisible();
});

test('a question keeps its screen until it is answered', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Play with three lives');
  await player.press('KeyH');
  await player.dialog('Take help?').waitFor();
  await player.menu('title');
  await player.choose('Yes, help me');
  await expect(player.text('Follow the dots')).toBeVisible();
});

test('in an arcade game, help and high scores are its own', async ({ machine }) => {
  const player = await machine.start();
  await player.choose('Arcade', /^Roll/, /^Play/);
  await player.menu('high-scores');
  await expect(player.screen('Roll high scores')).toBeVisible();
  await player.menu('help');
  await expect(player.screen('How to play')).toContainText('The ball never stops');
  expect(await player.accessFaults()).toEqual([]);

  await player.menu('title');
  await player.menu('help');
  await expect(player.screen('How to play')).toContainText('Ricky cannot jump');
  await player.choose('Back', 'Arcade', /^Proximity/);
  await player.button('New game').waitFor();
  await player.menu('help');
  await expect(player.screen('How to play')).toContainText('Blue and Red take turns');
});
