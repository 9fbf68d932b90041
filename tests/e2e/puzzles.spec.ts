import { FLOOR, levelIn, second } from '../support/boards.ts';
import { expect, test } from './game.ts';
import { plugInPad } from './pad.ts';

/** The crate has to fall with the red block, onto the spikes. Pushed off that block, it is lost. */
const TRAPDOOR = {
  ...second('1.XC.-', '-H-R--', '.H', '.H...KD', '---W---', FLOOR),
  name: 'Trapdoor',
  hint: 'The crate is already where it should be.',
};

async function practise(machine, level = TRAPDOOR) {
  const player = await machine.ship(level).start();
  await player.choose('Play from the map');
  await player.takeTheClock();
  await player.choose(/^1 /);
  return player;
}

test("hints come in steps, and the author's costs nothing", async ({ machine }) => {
  const player = await practise(machine);
  await expect(player.text('Walk and climb with')).toBeVisible();
  await expect(player.text(TRAPDOOR.hint)).toBeHidden();
  await player.press('KeyH');
  await expect(player.text(TRAPDOOR.hint)).toBeVisible();
  await player.press('KeyH');
  await player.text('A crate can be moved without touching it').waitFor();
  await player.press('KeyH');
  await player.text('Throw the marked lever next').waitFor();
  await player.press('KeyH');
  await player.text('Follow the dots').waitFor();
  expect(await player.accessFaults()).toEqual([]);
});

test('a hint says what lost the win, and undo goes back there', async ({ machine }) => {
  const player = await practise(machine);
  await player.play('R10 L35 N5');
  await expect(player.text('No win is left')).toBeHidden();
  await player.press('KeyH', 'KeyH');
  await player.text('a crate was pushed from the mark, with one change since').waitFor();
  await player.press('KeyU');
  await player.winByClicks(TRAPDOOR);
  await expect(player.dialog('Solved!')).toContainText('the fewest');
  await expect.poll(() => machine.bests()).toEqual([null]);
});

test('a puzzle has marks and no clock, and its first win opens a time trial with medals', async ({ machine }) => {
  const player = await practise(machine, { ...second('$X.1.RKD', FLOOR), name: 'One lever' });
  await expect(player.screen()).not.toContainText(/Score|bonus|Par|Gold/);
  await expect(player.text('Solve it')).toBeVisible();
  await player.press('KeyP');
  await expect(player.dialog('Paused')).toContainText('One lever');
  await expect(player.button('Time trial')).toHaveCount(0);
  await player.choose('Resume');
  await player.play('R80 N80');
  const card = player.dialog('Solved!');
  await expect(card).toContainText(/The gem is still there.*1 change: the fewest/);
  expect(await player.accessFaults()).toEqual([]);
  const [box, hero] = [await card.boundingBox(), await player.page.locator('.board').boundingBox()];
  expect(box.x >= hero.x + hero.width || box.y + box.height <= hero.y + hero.height / 20).toBe(true);

  await player.choose('Time trial');
  await expect(player.hud('clock')).toBeAttached();
  await player.play('R60 N80');
  await expect(player.dialog('New best time!')).toContainText(/Gold medal.*Feat: Gold!/);
  await player.choose('Leave level');
  // The bar under the map shows both marks, and the level's own spot shows the better one.
  await expect(player.page.getByRole('img', { name: /: earned/ })).toHaveCount(3);
  await expect(player.button(/^1 /).getByRole('img', { name: /: earned/ })).toHaveCount(1);
  await expect(player.page.getByRole('img', { name: /medal/ })).toHaveCount(0);
});

test('a held undo stops at a restart, by key, pad or mouse, and the puzzle is kept when the game closes', async ({
  machine,
}) => {
  const player = await practise(machine, levelIn('faults/long-shove.txt'));
  const { keyboard } = player.page;
  const atRestart = player.text('You started again here');
  await player.play('R50 N5 G1 R40 N5');
  await keyboard.down('KeyU');
  await player.frames(120);
  await keyboard.up('KeyU');
  await expect(atRestart).toBeVisible();
  // macOS sends no key-up while Command is down, and that must not count as a held key.
  await keyboard.down('Meta');
  await keyboard.down('z');
  await player.frames(120);
  await keyboard.up('Meta');
  await expect(player.text('before you started again')).toBeVisible();
  await player.quit();

  const again = await machine.start();
  await again.choose('Play from the map');
  await expect(again.button(/^1 /).getByRole('img', { name: 'Begun' })).toBeVisible();
  await again.choose(/^1 /);
  await expect(again.text('as you left it')).toBeVisible();
  const pad = await plugInPad(again);
  await pad.tap('rt', 'rt', 'rt', 'rt');
  await expect(again.button('Redo')).toHaveClass(/spent/);
  await again.button('Undo').hover();
  await again.page.mouse.down();
  await expect(again.text('You started again here')).toBeVisible();
});

test('a setting has the game speak as soon as the win is gone', async ({ machine }) => {
  const player = await practise(machine);
  await player.press('KeyP');
  await player.choose('Settings', 'Warn if no win is left', 'Back', 'Resume');
  await player.play('R10 N5');
  await expect(async () => {
    await player.frames(1);
    await expect(player.text('No win is left')).toBeVisible({ timeout: 200 });
  }).toPass();
  await player.press('KeyU');
  await expect(player.text('No win is left')).toBeHidden();
});

test('a hint that fails says so, and leaves the run its score', async ({ machine }) => {
  const player = await machine.ship({ ...TRAPDOOR, hint: '' }).start();
  await player.page.evaluate(() => {
    window.Worker = class {
      postMessage() {
        setTimeout(() => this.onerror({ message: 'out of memory' }));
      }
      terminate() {}
    };
  });
  await player.choose('Play with three lives');
  await player.press('KeyH');
  await player.choose('Yes, help me');
  await player.text('has cost you nothing').waitFor();
  await player.pauseAndSave();
  expect(machine.kept('runs', 'campaign').assisted).toBe(false);
});

test('the editor adds the rules line, counts the changes and tells an unfair level', async ({ machine }) => {
  const player = await machine.ship(second('XKD', FLOOR)).start();
  await player.choose('Workshop', 'New level', 'Red block, shut R');
  await player.drag([5, 18]);
  await player.text('No lever moves this block').waitFor();
  await player.choose('Red lever 1');
  await player.drag([0, 18]);
  await player.text('It takes 1 change. The timing is easy.').waitFor();
  await expect(player.page.getByRole('textbox', { name: 'The level as text' })).toHaveValue(/\nrules: 2\n/);
  await player.choose('Air 0');
  await player.drag([0, 19]);
  await player.text('That needs a trick').waitFor();
});
