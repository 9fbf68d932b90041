import { makeMoves } from '../../app/game/formats/moves.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { RollRoute } from '../e2e/roll-route.ts';
import { board, levelIn, shippedLevel } from '../support/boards.ts';
import { expect, linkOf, test } from './site.ts';
import { PHONE, PHONE_SIDEWAYS } from './thumb.ts';

const WON = /Level complete|New best time/;

async function tap(player, ...names) {
  for (const name of names) await player.button(name).tap();
}

/** The board fills the short side, and the controls are in the window and clear of it. */
async function expectDeckClearOfBoard({ page }, share) {
  const [window, picture] = [page.viewportSize(), await page.locator('.board').boundingBox()];
  expect(Math.max(picture.width / window.width, picture.height / window.height)).toBeGreaterThanOrEqual(share);
  for (const control of await page.locator('.deck button').all()) {
    const { x, y, width, height } = await control.boundingBox();
    expect(Math.min(x, y, window.width - x - width, window.height - y - height)).toBeGreaterThanOrEqual(0);
    expect(x + width <= picture.x || x >= picture.x + picture.width || y >= picture.y + picture.height).toBe(true);
  }
}

test.describe('upright', () => {
  test.use(PHONE);

  test('the controls come with the first touch, and one thumb wins a timing level without lifting', async ({
    visitor,
  }) => {
    const level = levelIn('levels/dodge.txt');
    const player = await visitor.open(linkOf(level));
    await expect(player.text('Touch the screen to play')).toBeVisible();
    await expect(player.button('Steering')).toHaveCount(0);
    await player.page.locator('.board').tap();
    await player.button('Steering').waitFor();
    await expectDeckClearOfBoard(player, 0.9);
    expect(await player.accessFaults()).toEqual([]);

    await player.takeTheClock();
    await player.thumb.play(makeMoves(humanRoute(level, 1)));
    await player.frames(80);
    await player.thumb.lift();
    await expect(player.dialog(WON)).toBeVisible();
  });

  test('when the later of two fingers on the cross lifts, the first holds again', async ({ visitor }) => {
    const player = await visitor.open(linkOf(levelIn('levels/dodge.txt')));
    const { thumb, page } = player;
    await page.locator('.board').tap();
    const [left, up] = [await thumb.middleOf('.way-left'), await thumb.middleOf('.way-up')];
    await thumb.moveTo(left);
    await thumb.send('touchStart', [left, up]);
    await expect(page.locator('.way[data-held]')).toHaveClass(/way-up/);
    await thumb.send('touchEnd', [{ ...up, id: 1 }]);
    await expect(page.locator('.way[data-held]')).toHaveClass(/way-left/);
  });

  test('a tap previews a tile of Proximity and a second plays it, and Snakes & Ladders rolls', async ({ visitor }) => {
    const player = await visitor.open();
    await tap(player, 'Arcade', /^Proximity/, 'New game', 'Start');
    await player.phase('human').waitFor();
    const cell = (x, y) => player.page.locator('.cells').tap({ position: { x, y } });
    await cell(44, 16);
    await expect(player.text(/on B1$/)).toBeVisible();
    await cell(15, 16);
    await expect(player.text(/on A1$/)).toBeVisible();
    await expect(player.hud('blue')).toHaveText('0');
    await cell(15, 16);
    await expect(player.hud('blue')).not.toHaveText('0');

    await tap(player, 'Menu', 'Save and leave', 'Back', /^Snakes/, 'New game', 'Start');
    await player.phase('human').waitFor();
    await tap(player, /^Roll$/);
    await player.phase('moving').waitFor();
    await player.phase('human').waitFor();
    await tap(player, 'Menu', 'Log');
    await expect(player.dialog('Log')).toContainText(/Ricky rolls/);
  });

  test('the editor draws by finger', async ({ visitor }) => {
    const player = await visitor.open();
    await tap(player, 'Workshop', 'New level', 'Ladder H');
    const { x, y, width } = await player.page.getByRole('application').boundingBox();
    for (const column of [2, 6]) await player.thumb.moveTo({ x: x + ((column + 0.5) * width) / 20, y: y + width / 40 });
    await player.thumb.lift();
    await expect(player.page.locator('textarea')).toHaveValue(/^00HHHHH0{13}\n/);
  });

  test('a held finger only reads a puzzle, and taps alone win it', async ({ visitor }) => {
    const level = shippedLevel('lost-star/level16.txt');
    const player = await visitor.open(linkOf(level));
    await player.takeTheClock();
    await player.thumb.moveTo(await player.middleOf([12, 3]));
    await player.thumb.moveTo(await player.middleOf([8, 3]));
    await player.thumb.lift();
    await player.frames(30);
    await expect(player.text('A red triangle lever')).toBeVisible();
    await expect(player.phase('ready')).toBeVisible();
    await player.winByClicks(level, (x, y) => player.page.touchscreen.tap(x, y));
    await expect(player.dialog('Solved!')).toBeVisible();
  });

  test('an 11 × 8 room with Pip has large cells, and taps alone win it', async ({ visitor }) => {
    const level = levelIn('rules-3/crate-stair.txt');
    const player = await visitor.open(linkOf(level));
    await player.takeTheClock();
    const [one, next] = [await player.middleOf([8, 8]), await player.middleOf([9, 8])];
    expect(next.x - one.x).toBeGreaterThanOrEqual(34);
    await player.winByClicks(level, (x, y) => player.page.touchscreen.tap(x, y));
    await expect(player.dialog('Solved!')).toBeVisible();
  });
});

test.describe('sideways', () => {
  test.use(PHONE_SIDEWAYS);

  test('a puzzle is won with a hint, an undo and a pause', async ({ visitor }) => {
    const level = { ...board('.X.C.....K.D', '-----W------', '------------'), rules: 2, hint: 'Push it.' };
    const player = await visitor.open(linkOf(level));
    await player.page.touchscreen.tap(2, 200);
    await tap(player, 'Hint');
    await expectDeckClearOfBoard(player, 0.9);
    await expect(player.text('Push it.')).toBeVisible();
    await player.takeTheClock();
    await player.thumb.play('R30');
    await player.thumb.lift();
    await tap(player, 'Undo');
    await expect(player.phase('held')).toBeVisible();
    await tap(player, 'Pause', 'Resume');
    await player.thumb.play('R220');
    await expect(player.dialog('Solved!')).toBeInViewport({ ratio: 1 });
  });

  test('Roll is steered and jumped with two thumbs, and its score is signed', async ({ visitor }) => {
    const player = await visitor.open();
    await tap(player, 'Arcade', /^Roll/, 'Choose a course', '7', 'Roll it');
    await player.takeTheClock();
    await tap(player, 'Jump');
    await expectDeckClearOfBoard(player, 0.8);
    await player.frames(1);
    const route = new RollRoute(player, 7);
    const places = { ArrowLeft: '.way-left', ArrowRight: '.way-right', ArrowUp: '.does-up' };
    route.hold = async (keys) => {
      await player.thumb.lift();
      const points = await Promise.all(keys.map((key) => player.thumb.middleOf(places[key])));
      if (points.length > 0) await player.thumb.moveTo(...points);
      route.held = keys;
    };
    await route.until(({ score }) => score > 0);
    const { score } = await route.fall();
    await player.frames(40);
    await tap(player, 'Enter your initials', /^R$/, /^O$/, /^7$/, 'Sign');
    await expect(player.page.locator('.is-new')).toContainText(`RO7 ${String(score).padStart(6, '0')}`);
  });
});

test.describe('on a laptop', () => {
  test.use({ hasTouch: true });

  test('the controls come with a touch, and go with a key', async ({ visitor }) => {
    const player = await visitor.open(linkOf(board('X....KD', '-------')));
    await player.press('KeyP', 'KeyP');
    await expect(player.button('Steering')).toHaveCount(0);
    await player.page.locator('.board').tap();
    await expect(player.button('Steering')).toBeVisible();
    await player.press('ArrowLeft');
    await expect(player.button('Steering')).toHaveCount(0);
  });
});
