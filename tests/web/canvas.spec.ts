import { board, FLOOR } from '../support/boards.ts';
import { expect, linkOf, test } from './site.ts';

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
