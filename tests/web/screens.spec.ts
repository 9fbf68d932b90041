import { PNG } from 'pngjs';
import english from '../../locales/en.json' with { type: 'json' };
import { launchChromium } from '../../scripts/chromium.ts';
import { board } from '../support/boards.ts';
import { expect, linkOf, test, Visitor } from './site.ts';
import { PHONE, PHONE_SIDEWAYS } from './thumb.ts';
import { faultsOnTour } from './tour.ts';

const LEVEL = board('.K..?....D', '--H-------', '..H.......', 'X.H.......', '----------');

test.use({ reducedMotion: 'reduce' });

for (const [posture, phone] of Object.entries({ upright: PHONE, sideways: PHONE_SIDEWAYS })) {
  test.describe(() => {
    test.use({ ...phone, deviceScaleFactor: 1 });
    test(`on a phone held ${posture}, every screen fits, with targets of 44 px`, async ({ visitor }) => {
      test.slow();
      expect(await faultsOnTour(visitor, english)).toEqual([]);
    });
  });
}

test.describe(() => {
  test.use(PHONE_SIDEWAYS);
  test('on a phone held sideways, a hint is in large print in the margin, over the steering', async ({ visitor }) => {
    const hint = 'The lever is not for you to pull. Let the robot walk under it, and wait on the ladder till then.';
    const player = await visitor.open(linkOf({ ...LEVEL, hint }));
    await player.page.touchscreen.tap(2, 380);
    await player.page.locator('.does-hint').tap();
    await expect(player.page.locator('.strip q')).toHaveCSS('font-size', '15px');
    const boxOf = (selector) => player.page.locator(selector).boundingBox();
    const [strip, board, steering] = await Promise.all(['.strip', '.board', '.steering'].map(boxOf));
    expect(strip.x).toBeGreaterThanOrEqual(0);
    expect(strip.x + strip.width).toBeLessThanOrEqual(board.x);
    expect(strip.y + strip.height).toBeLessThanOrEqual(steering.y);
  });
});

test('without a graphics card, all of the board is drawn under a panel that covers its foot', async ({ address }) => {
  const browser = await launchChromium('--disable-gpu');
  const context = await browser.newContext({ viewport: { width: 720, height: 432 }, serviceWorkers: 'block' });
  const player = await new Visitor(context, address).open();
  const undrawn = async () =>
    PNG.sync.read(await player.page.screenshot()).data.filter((byte, at) => at % 4 === 3 && byte < 255).length;
  await player.choose('Arcade', /^Snakes/, 'New game', 'Start');
  await player.phase('human').waitFor();
  expect(await undrawn()).toBe(0);
  await player.choose('Menu', 'Save and leave', 'Back', /^Roll/, /^Play/);
  await player.phase('ready').waitFor();
  expect(await undrawn()).toBe(0);
  await browser.close();
});

test('a name of 200 letters stays in its place, and an Arabic one runs from the right', async ({ visitor }) => {
  const player = await visitor.open(
    linkOf({ ...board('XKD', '---'), name: 'W'.repeat(200), author: 'Ann '.repeat(50) }),
  );
  await player.holdUntil('ArrowRight', player.dialog('New best time!'));
  await player.choose('Try again');
  await expect(player.page.locator('.wing').getByText('Bronze')).toBeInViewport({ ratio: 1 });
  await player.page.goto(visitor.address + linkOf({ ...board('X.KD', '----'), name: 'الباب الأول' }));
  await expect(player.page.getByRole('heading', { name: 'الباب الأول' }).first()).toHaveCSS('direction', 'rtl');
});
