import { makeLevel } from '../../app/game/formats/level-text.ts';
import { GARDEN_ID } from '../../app/game/pack.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { VERSION_1 } from './board-games.ts';
import { expect, test } from './game.ts';
import { RollRoute } from './roll-route.ts';

/** With nothing left to chance: the size, the backgrounds and the seeds are always the same. */
async function start(machine) {
  const player = await machine.start();
  await player.resize(1440, 880);
  await player.page.evaluate(async () => {
    Math.random = () => 0;
    await document.fonts.load('10px Small');
  });
  return player;
}

async function looksLike({ page }, name) {
  await page.mouse.move(0, 0);
  await expect(page).toHaveScreenshot(`${name}.png`, { maxDiffPixels: 200 });
}

test('the title, the high scores and the map', async ({ machine }) => {
  const table = [
    ['RIK', 131_420, 30],
    ['ADA', 88_650, 21],
    ['ZED', 40_210, 10],
  ].map(([initials, score, level]) => ({ initials, score, level, victory: level === 30, marks: [], replay: null }));
  machine.store('high-scores', { tables: { campaign: table } }).store('progress', { reached: { campaign: 13 } });
  const player = await start(machine.store('settings', { motion: 'reduced' }));
  await looksLike(player, 'title');
  await player.choose('High scores');
  await looksLike(player, 'high-scores');
  await player.choose('Back', 'Play from the map');
  await looksLike(player, 'practice');
});

test("the garden's map, half awake", async ({ machine }) => {
  machine.store('settings', { motion: 'reduced' }).store('progress', { reached: { [GARDEN_ID]: 8 } });
  const player = await start(machine);
  await player.choose('Adventures', 'Map: The Sleeping Garden');
  await player.button('The snail').focus();
  await looksLike(player, 'garden-map');
});

test('a level, with a hint', async ({ machine }) => {
  const player = await start(machine.store('progress', { reached: { campaign: 13 } }));
  await player.choose('Play from the map');
  await player.takeTheClock();
  await player.choose(/^13 /);
  await player.press('KeyH', 'KeyH');
  await player.text('Follow the dots').waitFor();
  await player.frames(2);
  await looksLike(player, 'hint');
});

test('a solved puzzle', async ({ machine }) => {
  const player = await start(machine.store('settings', { motion: 'reduced' }));
  await player.choose('Adventures', 'Map: The Lost Star', 'Skip');
  await player.takeTheClock();
  await player.choose(/^2 /);
  await player.winByClicks(shippedLevels('lost-star')[1].level);
  await player.text('the fewest').waitFor();
  await looksLike(player, 'solved');
});

test("the workshop, and the manual's first level", async ({ machine }) => {
  const player = await start(machine);
  await player.choose('Workshop');
  await expect(player.page.getByText('wins')).toHaveCount(30, { timeout: 60_000 });
  await looksLike(player, 'workshop');
  await player.choose('Publish');
  await player.text('Every level can be won.').waitFor();
  await looksLike(player, 'publish');
  await player.choose('Back');

  await player.choose('New level', 'U Rectangle');
  await player.drag([12, 14], [15, 18]);
  await player.text('Stopped here').waitFor();
  await looksLike(player, 'editor-blocked');

  await player.choose('Ladder H', 'L Line');
  await player.drag([11, 18], [11, 14]);
  await player.text('Can be won').waitFor();
  await looksLike(player, 'editor');
});

test('a save with a mistake in it', async ({ machine }) => {
  const player = await start(machine);
  await player.choose('Play from the map');
  await player.takeTheClock();
  await player.choose(/^1 /);
  machine.write('documents/level1.txt', makeLevel(shippedLevels()[0].level).replace('K', 'Q'));
  await player.text('This is the last good board').waitFor();
  await player.frames(2);
  await looksLike(player, 'live-reload');
});

test('Roll', async ({ machine }) => {
  const player = await start(machine);
  await player.choose('Arcade', /^Roll/, 'Choose a course');
  await player.takeTheClock();
  await player.page.keyboard.type('7\n');
  await player.phase('ready').waitFor();
  await player.press('Enter');
  await player.frames(1);
  await new RollRoute(player, 7).until(({ distance }) => distance >= 3);
  await looksLike(player, 'roll');
});

for (const [game, picture] of [
  ['Proximity', 'proximity'],
  ['Snakes', 'snakes'],
]) {
  test(game, async ({ machine }) => {
    const player = await start(
      machine.store('board-games', { games: VERSION_1 }).store('settings', { motion: 'reduced' }),
    );
    await player.choose('Arcade', new RegExp(`^${game}`), 'Continue');
    await player.phase('human').waitFor();
    await looksLike(player, picture);
  });
}
