import { FLOOR, second } from '../support/boards.ts';
import { expect, test } from './game.ts';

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
  await expect(player.text('Helped')).toBeHidden();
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
  await player.play('L20 R10 D30 R60 N80');
  await expect(player.dialog('Level complete')).toContainText('Solved!');
  await expect.poll(() => machine.bests()).toEqual([null]);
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
  await player.text('1 change, fair').waitFor();
  await expect(player.page.getByRole('textbox', { name: 'The level as text' })).toHaveValue(/\nrules: 2\n/);
  await player.choose('Air 0');
  await player.drag([0, 19]);
  await player.text('Not fair').waitFor();
});
