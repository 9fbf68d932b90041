import { copyOfSite, expect, test, Visitor } from './site.ts';

test.use({ reducedMotion: 'reduce' });

/** Fails the requests that match until the returned function is called. It gives the URLs that have been fetched since. */
async function cutOff({ page }, pattern = /./) {
  await page.context().route(pattern, (route) => route.abort());
  return async () => {
    const fetched = [];
    page.context().on('requestfinished', (request) => fetched.push(request.url()));
    await page.context().unroute(pattern);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    return () => fetched.join();
  };
}

const warning = (player) => player.page.locator('.cut-off');
/** All but the browser's own notes of a failed request, and of the silence with which Howler empties a failed sound. */
const thrownIn = ({ faults }) =>
  faults.filter((fault) => !/^(Failed to load resource|Loading media from +'data:)/.test(fault));

test('a screen that cannot be fetched says so, and opens once the network is back', async ({ context, address }) => {
  const visitor = new Visitor(context, address);
  const player = await visitor.open();
  const isRefused = async (...names) => {
    await player.choose(...names);
    await expect(player.dialog()).toContainText('could not be fetched');
    await player.choose('OK');
  };
  let reconnect = await cutOff(player);
  await isRefused('Logbook');
  await player.choose('Workshop');
  await expect(player.screen('Workshop')).toContainText('could not be fetched');
  await reconnect();
  await player.button('New level').waitFor();

  reconnect = await cutOff(player);
  await isRefused('New level');
  await isRefused('Back', 'Arcade', /^Roll/);
  await reconnect();
  reconnect = await cutOff(player, /atlas-roll/);
  await isRefused(/^Roll/);
  await reconnect();
  await expect(warning(player)).toBeHidden();
  reconnect = await cutOff(player, /\.ogg/);
  await player.choose(/^Roll/);
  await expect(player.page.locator('.roll-title')).toHaveCSS('position', 'absolute');
  await expect(warning(player)).toBeVisible();
  await expect.poll(await reconnect()).toMatch(/\/roll-[\w-]{8}\.ogg/);
  expect(thrownIn(visitor)).toEqual([]);
});

test('a language, its font, a landscape, sounds and the solver are asked for again', async ({ context, address }) => {
  const visitor = new Visitor(context, address);
  const player = await visitor.open();
  let reconnect = await cutOff(player);
  await player.choose('Settings');
  const turn = (way) => player.page.locator(`.choice .${way}`).first().click();
  await turn('more');
  await turn('more');
  await expect(warning(player)).toBeVisible();
  let fetched = await reconnect();
  await player.screen('Ajustes').waitFor();
  await expect.poll(fetched).toContain('mine-background');
  await expect(player.page.locator('.page > .picture')).toHaveCSS('background-image', /mine-background/);
  await expect(warning(player)).toBeHidden();

  reconnect = await cutOff(player, /woff2/);
  await turn('more');
  await turn('more');
  await expect(warning(player)).toBeVisible();
  await expect.poll(await reconnect()).toMatch(/small-font-\w+-chinese/);
  for (let back = 0; back < 3; back++) await turn('less');

  reconnect = await cutOff(player, /\.ogg|solver/);
  await player.choose('Back', 'Workshop', 'New level');
  await player.screen('Level editor').waitFor();
  await expect(warning(player)).toBeVisible();
  fetched = await reconnect();
  await expect(player.text('Can be won')).toBeVisible();
  await player.press('Escape');
  await expect.poll(fetched).toContain('menu-back');
  expect(thrownIn(visitor)).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('an offline copy that is broken off is completed, in the same visit or the next', async ({ context }) => {
    test.slow();
    const site = await copyOfSite();
    const visitor = new Visitor(context, site.address);
    // A copy without the sounds and the worlds' pictures is much quicker to make.
    site.edit(/^service-worker\.js$/, (script) => script.replace(/\{[^{}]*(\.ogg|atlas-ricky-)[^{}]*\},?/g, ''));
    const bringBack = site.withhold(/icon\.png/);
    const first = await visitor.open();
    await first.choose('Settings');
    await expect(first.text('will be tried again')).toBeVisible();
    await first.page.close();

    const resumed = context.waitForEvent('serviceworker', { timeout: 15_000 });
    const second = await visitor.open();
    await resumed;
    await second.choose('Settings');
    await expect(second.text('will be tried again')).toBeVisible();
    bringBack();
    await expect(second.text('The game needs no network')).toBeVisible({ timeout: 90_000 });
    await site.close();
    await second.choose('Back', 'Arcade', /^Roll/);
    await expect(second.page.locator('.roll-title')).toBeVisible();
  });
});
