import { plugInPad } from '../e2e/pad.ts';
import { board } from '../support/boards.ts';
import { expect, linkOf, test } from './site.ts';

const STROLL = { ...board('X....KD', '-------'), name: 'Stroll' };

const type = ({ page }, code, key, more) =>
  page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init)), {
    code,
    key,
    bubbles: true,
    ...more,
  });

test('a pad button is rebound, swaps with its holder, shows in the prompts, and works', async ({ visitor }) => {
  const player = await visitor.open();
  const pad = await plugInPad(player);
  await player.choose('Settings', 'Gamepad', 'Pause: Start');
  await pad.tap('x');
  await expect(player.button('Pause: X')).toBeVisible();
  await expect(player.button('Rewind: Start')).toBeVisible();
  await player.page.goto(visitor.address + linkOf(STROLL));
  await player.screen('Stroll').waitFor();
  await pad.tap('x');
  await expect(player.dialog('Paused')).toBeVisible();
});

test('a key that cannot be bound says why, and a long name fits', async ({ visitor }) => {
  const player = await visitor.open();
  await player.choose('Settings', 'Keys', 'Hint: H');
  await player.press('Control');
  await expect(player.dialog('A key for Hint')).toContainText('belong to the system');
  await player.press('NumpadSubtract');
  expect(await player.button('Hint: Num -').evaluate((key) => key.scrollWidth - key.clientWidth)).toBe(0);
});

test('a dimmed arrow does nothing', async ({ visitor }) => {
  const player = await visitor.open();
  await player.choose('Settings');
  await player
    .button(/^Game speed/)
    .locator('.more')
    .click();
  await player
    .button(/^Captions/)
    .locator('.less')
    .click();
  await expect(player.screen('Settings')).toContainText(/Captions Off.*Game speed 100%/);
});

test("F1 is the game's help, and the browser's Back goes one screen back and at last leaves", async ({ visitor }) => {
  const player = await visitor.open();
  const back = () => player.page.evaluate(() => history.back());
  await player.choose('Settings');
  await player.press('F1');
  await player.screen('How to play').waitFor();
  await back();
  await player.screen('Settings').waitFor();
  await back();
  await player.screen('Main menu').waitFor();

  await player.choose('Play with three lives');
  await player.phase('ready').waitFor();
  await back();
  await player.dialog('Paused').waitFor();
  await player.page.waitForFunction(() => history.state?.depth >= 1);
  await back();
  await expect(player.screen('Main menu')).toBeVisible();
  await back();
  await expect(player.page).toHaveURL('about:blank');
});

test('in Proximity, a double click on Continue plays nothing, and Enter plays after a click on Hint', async ({
  visitor,
}) => {
  const player = await visitor.open();
  await player.choose('Arcade', /^Proximity/, 'New game', 'Start', 'Menu', 'Save and leave');
  await player.button('Continue').hover();
  await player.page.mouse.down();
  await player.page.mouse.up();
  await player.phase('human').waitFor();
  await player.page.mouse.down({ clickCount: 2 });
  await player.page.mouse.up({ clickCount: 2 });
  await expect(player.button('Undo')).toHaveAttribute('aria-disabled', 'true');
  await player.choose('Hint');
  await player.press('Enter');
  await expect(player.hud('blue')).not.toHaveText('0');
});

test('on the map, the mouse chooses the stop that it rests on, and none that it crosses', async ({ visitor }) => {
  const player = await visitor.open();
  await player.choose('Play from the map');
  await player.button(/^1 /).waitFor();
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 1000);
  const stop = (number) => player.button(new RegExp(`^${number} `));
  await stop(2).hover({ force: true });
  await player.page.clock.runFor(300);
  for (const target of [stop(3), stop(4), player.page.locator('.details')]) {
    await target.hover({ force: true });
    await player.page.clock.runFor(100);
  }
  await player.page.clock.runFor(300);
  await expect(stop(2)).toBeFocused();
});

test("the editor's keys can be reached on a Russian, a French and a German keyboard", async ({ visitor }) => {
  const player = await visitor.open();
  await player.choose('Workshop', 'New level');
  await player.page.getByRole('application').waitFor();
  const chosen = player.page.locator('.palette [aria-pressed=true]');
  await type(player, 'KeyH', 'р');
  await expect(chosen).toHaveAccessibleName('Ladder H');
  await type(player, 'Digit5', '(');
  await expect(chosen).toHaveAccessibleName('Yellow plate 5');
  await type(player, 'KeyL', 'д');
  await expect(player.button('L Line')).toHaveAttribute('aria-pressed', 'true');
  await type(player, 'KeyQ', '@', { ctrlKey: true, altKey: true });
  await expect(chosen).toHaveAccessibleName(/@$/);
});

test("a key that was let go under a Mac's Command key does not stay held", async ({ visitor }) => {
  const player = await visitor.open(linkOf(STROLL));
  await player.takeTheClock();
  await player.page.keyboard.down('ArrowRight');
  await player.frames(5);
  await player.press('Meta');
  await player.frames(100);
  await expect(player.phase('playing')).toBeVisible();
});

test('under the rectangles of an older Safari, the editor draws where it is clicked', async ({ visitor }) => {
  const player = await visitor.open();
  await player.page.setViewportSize({ width: 1366, height: 768 });
  await player.choose('Workshop', 'New level');
  await player.page.evaluate(() => {
    const { getBoundingClientRect } = Element.prototype;
    Element.prototype.getBoundingClientRect = function () {
      const { x, y, width, height } = getBoundingClientRect.call(this);
      return new DOMRect(...[x, y, width, height].map((length) => length / this.currentCSSZoom));
    };
  });
  await player.drag([17, 0]);
  await expect(player.page.locator('textarea')).toHaveValue(/^0{17}-00\n/);
});
