import { humanRoute } from '../../app/solver/human-route.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { expect, test } from './game.ts';
import { CLIFF, LONGER_STROLL, STROLL } from './levels.ts';

const FIRST_ROOM = shippedLevels('sleeping-garden')[0].level;
const FIRST_MOVE = humanRoute(FIRST_ROOM, 1).find(({ command }) => command !== 'none');
const FIRST_KEY = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' }[FIRST_MOVE.command];

test('a new player is in his first puzzle in two presses, and Continue is for whatever he last played', async ({
  machine,
}) => {
  const player = await machine.start();
  await player.press('Enter');
  await player.screen('Wait here').waitFor();
  await player.press('Enter');
  await expect(player.screen(FIRST_ROOM.name)).toContainText('Walk and climb with');
  await player.holdUntil(FIRST_KEY, player.page.locator('[aria-label=Undo]:not(.spent)'));
  await player.press('Escape');
  await player.choose('Leave level');
  await expect(player.button(/^1 /)).toBeFocused();
  await expect(player.page.getByRole('button', { name: /locked$/ })).toHaveCount(11);
  await player.choose('Story', 'Skip', 'Back');
  await expect(player.button('Continue The Sleeping Garden')).toBeFocused();

  await player.choose('Adventures', 'Three lives: The Golden Key', 'Skip');
  await player.pauseAndSave();
  await player.choose('Adventures', 'Map: The Sleeping Garden', 'Back', 'Back');
  await expect(player.button(/^Continue .?The Golden Key.?, with three lives/)).toBeVisible();
  await player.choose('High scores');
  await expect(player.button('Pack The Golden Key')).toBeVisible();
  await player.choose('Back', 'Adventures', 'Map: The Sleeping Garden', /^1 /);
  await player.phase('ready').waitFor();
  await player.quit();

  const again = await machine.start();
  await again.press('Enter');
  await expect(again.screen(FIRST_ROOM.name)).toContainText('as you left it');
});

test('the story goes on between worlds, ends with credits, and all is in the logbook', async ({ machine }) => {
  machine.ship(STROLL, LONGER_STROLL).write('shipped/pack.txt', 'story: star\nworld: harbour\nworld: temple from 2');
  const player = await machine.start();
  await player.choose('Play from the map', /^1 /);
  await player.strollToTheDoor();
  await expect(player.dialog('New best time!')).toContainText('Feat: Over the threshold');
  await player.choose('Next level');
  await player.screen('Where the hand points').waitFor();
  await player.choose('Go on');
  await player.strollToTheDoor();
  await player.choose('Go on');
  await player.screen('The star is lit').waitFor();
  await player.choose('Go on');
  await player.screen('Credits').waitFor();
  await player.choose('Go on');
  await player.button('Ending').waitFor();
  await player.choose('Back', 'Back', 'Logbook');
  await expect(player.page.getByRole('row', { name: 'The Temple' })).toContainText('1/1');
  await expect(player.button('Star lighter: earned')).toBeVisible();
});

test('game over leads to another try, or to the level, and the initials are remembered', async ({ machine }) => {
  const player = await machine.ship(STROLL, CLIFF).start();
  const lose = async (hands) => {
    await hands.strollToTheDoor();
    await expect(hands.dialog('Level complete')).toContainText('Gold medal');
    await hands.choose('Next level');
    await hands.holdUntil('ArrowRight', hands.dialog('Game over'));
    await hands.page.locator('[data-ready=true]').waitFor();
  };
  await player.choose('Play with three lives');
  await lose(player);
  await player.choose('Try again');
  await player.press('z', 'o', 'e', 'Enter');
  await expect(player.hud('level')).toHaveText('1');
  await player.quit();

  const again = await machine.start();
  await again.choose('Continue');
  await lose(again);
  await again.choose('Practise this level');
  await expect(again.page.locator('.initials')).toHaveText('ZOE');
  await again.press('Enter');
  await expect(again.screen('Cliff')).toContainText('Try');
});

test('a racer has a clock, splits, and one key for a new run', async ({ machine }) => {
  const player = await machine.ship(STROLL, LONGER_STROLL).start();
  await player.choose('Settings', 'Clock and splits', 'Back', 'Play with three lives');
  await player.takeTheClock();
  await player.play('R77 N80');
  await expect(player.page.locator('[data-split]')).toHaveText('Run 0:01.28');
  await player.choose('Next level');
  await player.press('KeyT');
  await player.choose('Start again');
  await expect(player.hud('level')).toHaveText('1');
  await player.frames(2);
  await player.play('N30 R77 N80');
  await expect(player.page.locator('[data-split]')).toContainText('behind your best');
  await player.choose('Next level');
  await player.press('KeyT');
  await expect(player.hud('level')).toHaveText('1');
});

test('in practice he can go a tick at a time', async ({ machine }) => {
  const player = await machine.ship(STROLL).start();
  await player.choose('Play from the map', /^1 /);
  await player.press('Period');
  await player.page.keyboard.down('ArrowRight');
  await player.press('Period', 'Period');
  await expect(player.page.locator('[data-ticks]')).toHaveText('3');
  await expect(player.phase('held')).toBeVisible();
});
