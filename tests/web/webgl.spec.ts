import { PNG } from 'pngjs';
import { launchChromium } from '../../scripts/chromium.ts';
import { board } from '../support/boards.ts';
import { expect, holdBack, linkOf, test, Visitor, WITH_WEBGL } from './site.ts';
import { shareUnlike } from './smoothing.ts';

test.use(WITH_WEBGL);

const LEVEL = board('.K..?..W.D', '--H-------', '..H.......', 'X.H.......', '----------');

const canvasOf = (player) => player.page.locator('.board canvas');

const untilWebGL = ({ page }) =>
  page.waitForFunction(() => document.querySelector('.board canvas').getContext('webgl2'), null, { polling: 50 });

/** The first pictures are drawn on a 2D canvas, while Pixi loads. */
async function openWithWebGL(visitor, link) {
  const player = await visitor.open(link);
  await untilWebGL(player);
  return player;
}

/** The screen's pixels where the board is, with no banner or dialog over it. */
async function pictureOfBoard(player) {
  await player.page.evaluate(() => {
    for (const element of document.querySelectorAll('main *')) {
      element.style.visibility = element.matches('.board canvas') ? 'visible' : 'hidden';
    }
  });
  const screen = PNG.sync.read(await player.page.screenshot());
  const [x, y, width, height] = await canvasOf(player).evaluate((canvas) => {
    const box = canvas.getBoundingClientRect();
    return [box.x, box.y, box.width, box.height].map((length) => Math.round(length * devicePixelRatio));
  });
  const picture = new PNG({ width, height });
  PNG.bitblt(screen, picture, x, y, width, height, 0, 0);
  return { width, height, pixels: new Uint32Array(new Uint8Array(picture.data).buffer) };
}

const differences = (one, other) => one.pixels.filter((pixel, index) => pixel !== other.pixels[index]).length;

/** In steps of 255, over all pixels and colours. */
function meanDifference(one, other) {
  const [ones, others] = [one, other].map(({ pixels }) => new Uint8Array(pixels.buffer));
  return ones.reduce((sum, value, index) => sum + Math.abs(value - others[index]), 0) / (one.pixels.length * 3);
}

const greatestDivisor = (a, b) => (b === 0 ? a : greatestDivisor(b, a % b));

/** The largest grid on whose lines every change of colour falls. One uneven pixel makes it 1. */
function gridOf({ width, pixels }) {
  let grid = 0;
  pixels.forEach((pixel, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (x > 0 && pixel !== pixels[index - 1]) grid = greatestDivisor(x, grid);
    if (y > 0 && pixel !== pixels[index - width]) grid = greatestDivisor(y, grid);
  });
  return grid;
}

/** Makes the context `lost` or `restored`, as sleep and waking do. */
function setContext(player, state) {
  return canvasOf(player).evaluate((canvas, wanted) => {
    window.loser ??= canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const done = new Promise((resolve) => canvas.addEventListener(`webglcontext${wanted}`, () => resolve()));
    window.loser[wanted === 'lost' ? 'loseContext' : 'restoreContext']();
    return done;
  }, state);
}

test('the board is drawn with WebGL', async ({ visitor }) => {
  const player = await openWithWebGL(visitor, linkOf(LEVEL));
  // A canvas has one kind of context for life, and only one in use has a program.
  const isDrawing = await canvasOf(player).evaluate((canvas) => {
    const context = canvas.getContext('webgl2');
    return Boolean(context?.getParameter(context.CURRENT_PROGRAM));
  });
  expect(isDrawing).toBe(true);
});

test('Pixi takes over from the 2D canvas with the very same picture', async ({ visitor, context }) => {
  const release = await holdBack(context, /pixi-board/);
  const player = await visitor.open(linkOf(LEVEL));
  await player.takeTheClock();
  await player.play('R10');
  const before = await pictureOfBoard(player);
  expect(await canvasOf(player).evaluate((canvas) => canvas.getContext('webgl2'))).toBeNull();
  release();
  await untilWebGL(player);
  expect(differences(await pictureOfBoard(player), before)).toBe(0);
});

test.describe('between two whole scales', () => {
  test.use({ viewport: { width: 900, height: 670 } });

  test("the 2D canvas has the screen's own pixels, and looks like Pixi's smoothed picture", async ({
    visitor,
    context,
  }) => {
    const release = await holdBack(context, /pixi-board/);
    const player = await visitor.open(linkOf(LEVEL));
    await player.takeTheClock();
    await player.play('R10 L3');
    const plain = await pictureOfBoard(player);
    const size = await canvasOf(player).evaluate(({ width, height }) => [width, height]);
    expect(Math.max(Math.abs(size[0] - plain.width), Math.abs(size[1] - plain.height))).toBeLessThanOrEqual(1);
    release();
    await untilWebGL(player);
    const smoothed = await pictureOfBoard(player);
    expect(await canvasOf(player).evaluate(({ width }) => width)).toBeGreaterThan(smoothed.width + 1);
    expect(meanDifference(plain, smoothed)).toBeLessThan(4);
  });
});

test('at 1366 × 768 the picture is that of the next whole scale, smoothly brought down', async ({ visitor }) => {
  const player = await openWithWebGL(
    visitor,
    linkOf(board('.K..?....D', '--H-------', '..H.......', 'X.H.......', '----------')),
  );
  await player.text('Can be won').waitFor();
  await player.takeTheClock();
  const pictureAt = async (width, height) => {
    await player.page.setViewportSize({ width, height });
    await expect.poll(async () => Math.round((await player.screen().boundingBox()).height)).toBe(height);
    const { x } = await player.screen().boundingBox();
    return { x, ...PNG.sync.read(await player.page.screenshot()) };
  };
  const [whole, fitted] = [await pictureAt(1536, 864), await pictureAt(1366, 768)];
  expect((await player.page.locator('.board').boundingBox()).height / 768).toBeGreaterThan(0.9);

  // The bar's words and pictures, and the board.
  expect(shareUnlike(fitted, whole, 1.125, 711)).toBeLessThan(0.0005);
});

test('the board changes size for Roll and back with no WebGL error', async ({ visitor }) => {
  const player = await openWithWebGL(visitor);
  const errorCode = () => canvasOf(player).evaluate((canvas) => canvas.getContext('webgl2').getError());
  await player.choose('Arcade', /^Roll/);
  await player.screen('Roll').waitFor();
  expect(await errorCode()).toBe(0);
  await player.choose('Back', 'Back');
  expect(await errorCode()).toBe(0);
});

for (const isPaused of [false, true]) {
  test(`the whole board is back after a lost context, ${isPaused ? 'while paused' : 'in play'}`, async ({
    visitor,
  }) => {
    const player = await openWithWebGL(visitor, linkOf(LEVEL));
    await player.takeTheClock();
    await player.play('R10');
    if (isPaused) await player.press('Escape');
    await expect(player.dialog('Paused')).toHaveCount(isPaused ? 1 : 0);
    const before = await pictureOfBoard(player);

    await setContext(player, 'lost');
    expect(differences(await pictureOfBoard(player), before)).toBeGreaterThan(before.pixels.length / 2);
    await setContext(player, 'restored');
    expect(differences(await pictureOfBoard(player), before)).toBe(0);

    if (isPaused) return;
    await player.play('R20');
    const moved = differences(await pictureOfBoard(player), before);
    expect(moved).toBeGreaterThan(0);
    expect(moved).toBeLessThan(before.pixels.length / 20);
  });
}

test('the whole board is back after the graphics process has died', async ({ address }) => {
  const browser = await launchChromium();
  const context = await browser.newContext({ viewport: { width: 720, height: 432 }, serviceWorkers: 'block' });
  const visitor = new Visitor(context, address);
  const player = await openWithWebGL(visitor, linkOf(LEVEL));
  await player.press('Escape');
  await player.dialog('Paused').waitFor();
  const before = await pictureOfBoard(player);
  await canvasOf(player).evaluate((canvas) =>
    canvas.addEventListener('webglcontextrestored', () => (window.isBack = true)),
  );
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await player.page.waitForFunction(() => window.isBack);
  await expect.poll(async () => differences(await pictureOfBoard(player), before)).toBe(0);
  await browser.close();
});

for (const [displayScale, artPixel, windowSize] of [
  [1, 2, '911,1041'],
  [1.25, 3, '977,1151'],
  [1.5, 2, '611,711'],
  [2, 3, '641,777'],
]) {
  test(`at a display scale of ${displayScale}, with whole pixels, each is ${artPixel} device pixels`, async ({
    address,
  }) => {
    // The browser's own scale, as a desktop sets it: an emulated one lays the page out differently.
    const browser = await launchChromium(`--force-device-scale-factor=${displayScale}`, `--window-size=${windowSize}`);
    const visitor = new Visitor(await browser.newContext({ viewport: null, serviceWorkers: 'block' }), address);
    const player = await openWithWebGL(visitor, linkOf(LEVEL));
    await player.press('Escape');
    await player.choose('Settings', 'Whole pixels', 'Back', 'Resume');
    await player.takeTheClock();
    expect(await player.page.evaluate(() => devicePixelRatio)).toBe(displayScale);
    const picture = await pictureOfBoard(player);
    expect([picture.width, picture.height, gridOf(picture)]).toEqual([400 * artPixel, 400 * artPixel, artPixel]);
    expect(visitor.faults).toEqual([]);
    await browser.close();
  });
}
