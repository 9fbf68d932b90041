// What is left of unfinished work when tabs are opened, closed and reloaded.

import { RollRoute } from '../e2e/roll-route.ts';
import { expect, storedPaths, test } from './site.ts';

const field = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
const worlds = ({ page }) => page.locator('.world-row');

async function namingNewLevel(visitor, name) {
  const player = await visitor.open();
  await player.choose('Workshop', 'New level');
  await field(player, 'Name').fill(name);
  await expect.poll(() => storedPaths(player, /draft\.json$/)).toHaveLength(1);
  return player;
}

async function inTitleAndLook(visitor) {
  const player = await visitor.open();
  await player.choose('Workshop', 'New pack', 'Make it', 'Title and look');
  return player;
}

test('a level that is open in one tab is offered in another only once that tab has closed', async ({ visitor }) => {
  const one = await namingNewLevel(visitor, 'Precious');
  const other = await visitor.open();
  await other.choose('Workshop', 'New level', 'Back');
  await one.page.close();
  await other.page.reload();
  await expect(other.dialog('An unsaved level')).toContainText(/Precious.*My levels/);
  expect(await storedPaths(other, /levels\/My levels/)).toEqual([]);

  await other.choose('Go on editing it', 'Save');
  await expect(other.screen('Level editor')).toContainText('Saved in My levels');
  await other.choose('Back', 'Workshop');
  await expect(other.button(/^Pack /)).toContainText('My levels');
});

test('where tabs cannot tell what is open, a draft that another throws away is written again', async ({ visitor }) => {
  await visitor.context.addInitScript(() => delete Navigator.prototype.locks);
  await namingNewLevel(visitor, 'Precious');
  const other = await visitor.open();
  await other.choose('Throw the changes away');
  await other.choose('Workshop');
  await expect(async () => {
    await other.page.reload();
    await expect(other.dialog('An unsaved level')).toContainText('Precious', { timeout: 2000 });
  }).toPass({ timeout: 10_000 });
});

test('what was typed in Title and look is offered after the tab has closed', async ({ visitor }) => {
  const one = await inTitleAndLook(visitor);
  await field(one, 'About').fill('Ten damp caves');
  await one.page.reload();
  await expect(one.dialog('Unsaved changes to a pack')).toContainText('My pack');
  await one.choose('Go on editing it');
  await expect(field(one, 'About')).toHaveValue('Ten damp caves');
  await one.press('ControlOrMeta+s');
  await one.screen('Main menu').waitFor();
  await one.page.reload();
  await one.choose('Adventures');
  await expect(one.text('Ten damp caves')).toBeVisible();
  await one.choose('Map: My pack');
  await expect(one.text('My pack has no level that can be played')).toBeVisible();
});

test('two tabs that each add a world keep both, and a clash is asked about', async ({ visitor }) => {
  const one = await inTitleAndLook(visitor);
  const other = await visitor.open();
  await other.choose(
    'Workshop',
    'Pack The Golden Key',
    'Pack The Lost Star',
    'Pack The Sleeping Garden',
    'Title and look',
    'Add a world',
  );
  await worlds(other).getByRole('textbox').fill('5');
  await field(other, 'About').fill('Second');
  await field(one, 'About').fill('First');
  await one.choose('Add a world', 'Save');
  await one.button('Title and look').waitFor();
  await other.choose('Save');
  await expect(other.dialog('The file has changed')).toContainText('About: First');
  await other.choose('Keep mine', 'Title and look');
  await expect(worlds(other)).toHaveCount(2);
  await expect(field(other, 'About')).toHaveValue('Second');
});

test('New run replaces the run that it asked about', async ({ visitor }) => {
  const player = await visitor.open();
  await player.choose('Play with three lives');
  for (const _ of [1, 2]) {
    await player.holdUntil('ArrowRight', player.phase('playing'));
    await player.press('Escape');
    await player.choose('New run', 'Start again');
    await player.phase('ready').waitFor();
  }
  await player.press('Escape');
  await player.choose('Save and leave', 'Continue');
  await expect(player.hud('level')).toHaveText('1');
});

test('a run of Roll is offered for signing in another tab only once its own has closed', async ({ visitor }) => {
  const one = await visitor.open();
  await one.choose('Arcade', /^Roll/, 'Choose a course');
  await one.page.keyboard.type('7\n');
  await one.phase('ready').waitFor();
  await one.takeTheClock();
  await one.press('Enter');
  await one.frames(1);
  await new RollRoute(one, 7).until(({ score }) => score > 0);
  await expect.poll(() => storedPaths(one, /roll\.json$/)).toHaveLength(1);

  const other = await visitor.open();
  await other.choose('Arcade', /^Roll/, 'Choose a course');
  await expect(other.page.locator('.initials')).toHaveCount(0);
  await one.page.close();
  await other.page.reload();
  await other.choose('Arcade', /^Roll/);
  await expect(other.page.locator('.initials')).toBeVisible();
});

test('leaving the editor while a save is under way asks nothing', async ({ visitor }) => {
  const player = await namingNewLevel(visitor, 'Precious');
  await player.button('Save').evaluate((save) => {
    save.click();
    document.querySelector('.top-bar .back').click();
  });
  await expect(player.button('1 Precious')).toBeVisible();
});
