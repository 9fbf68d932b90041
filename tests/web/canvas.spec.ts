import { PNG } from 'pngjs';
import { board, FLOOR } from '../support/boards.ts';
import { expect, linkOf, test } from './site.ts';
import { shareUnlike } from './smoothing.ts';

/** How many pictures have been drawn on the board's own canvas, and on all others, since it was last asked. */
async function countDrawing({ page }) {
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    window.drawn = { onBoard: 0, elsewhere: 0 };
    CanvasRenderingContext2D.prototype.drawImage = function (...picture) {
      window.drawn[this.canvas.matches('.board canvas') ? 'onBoard' : 'elsewhere']++;
      return drawImage.apply(this, picture);
    };
  });
  return () =>
    page.evaluate(() => {
      const { drawn } = window;
      window.drawn = { onBoard: 0, elsewhere: 0 };
      return drawn;
    });
}

test('a frame that has not changed is not drawn again, nor is the scenery when a level starts again', async ({
  visitor,
}) => {
  // It reaches the top of the board, so it is not enlarged and needs no smoothing.
  const player = await visitor.open(linkOf(board('-'.repeat(20), ...Array(17).fill(''), 'X.....K.D', FLOOR)));
  await player.takeTheClock();
  await player.play('R10 N30');
  const drawn = await countDrawing(player);
  await player.play('R10');
  const walking = await drawn();
  await player.play('N60');
  await drawn();
  await player.play('N10');
  expect((await drawn()).onBoard).toBeLessThan(walking.onBoard / 2);

  await player.play('G1 N120');
  const { onBoard, elsewhere } = await drawn();
  expect(onBoard).toBeGreaterThan(0);
  expect(elsewhere).toBe(0);
});

test("the canvas covers as many of the screen's pixels as it has", async ({ visitor }) => {
  const player = await visitor.open();
  await player.page.setViewportSize({ width: 1440, height: 880 });
  await player.choose('Arcade', /^Roll/);
  const excess = await player.page.locator('.board canvas').evaluate((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    return [width - canvas.width, height - canvas.height];
  });
  expect(excess).toEqual([expect.closeTo(0, 1), expect.closeTo(0, 1)]);
});

test('at 1366 × 768 the board is that of the next whole scale, smoothly brought down', async ({ visitor }) => {
  const player = await visitor.open(linkOf(board('.K.......D', '--H-------', '..H.......', 'X.H.......', FLOOR)));
  await player.takeTheClock();
  const canvas = player.page.locator('.board canvas');
  const pictureAt = async (width, height, side) => {
    await player.page.setViewportSize({ width, height });
    await expect(canvas).toHaveAttribute('width', String(side));
    const url = await canvas.evaluate((each) => each.toDataURL());
    return { x: 0, ...PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')) };
  };
  const [whole, fitted] = [await pictureAt(1536, 864, 800), await pictureAt(1366, 768, 711)];
  // Ricky, the key and the door each stand on the nearest whole pixel, and take up 0.75% of the board.
  expect(shareUnlike(fitted, whole, 800 / 711, 711)).toBeLessThan(0.003);
});
