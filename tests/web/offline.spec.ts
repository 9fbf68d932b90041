import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { copyOfSite, expect, test, Visitor } from './site.ts';

test.use({ serviceWorkers: 'allow' });

test('the page installs, plays and publishes with its server gone, and takes an update only once it has been closed', async ({
  context,
}) => {
  test.slow();
  const site = await copyOfSite();
  const visitor = new Visitor(context, site.address);

  const first = await visitor.open();
  await first.choose('Play with three lives');
  await first.phase('ready').waitFor();
  expect(await first.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  await first.press('Enter');
  await first.press('Escape');
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  const tools = await context.newCDPSession(first.page);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await tools.send('Page.getAppManifest')).errors).toEqual([]);

  site.edit(/^index\.html$/, (page) => page.replace('<head>', '<head><meta name="edition" content="2">'));
  site.edit(/^service-worker\.js$/, (script) =>
    script.replace(/(revision"?:\s*["`])(\w+["`],\s*"?url"?:\s*["`]index\.html)/, '$12$2'),
  );
  await first.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await site.close();

  const edition = ({ page }) => page.locator('meta[name=edition]');
  const second = await visitor.open();
  await expect(edition(second)).toHaveCount(0);
  await first.page.close();

  let player = second;
  await expect(async () => {
    await player.page.close();
    await new Promise((resolve) => setTimeout(resolve, 500));
    player = await visitor.open('?from=home-screen');
    expect(await edition(player).count()).toBe(1);
  }).toPass();
  const tune = player.page.waitForResponse(/meadow.*\.ogg/);
  await player.choose('Continue');
  expect((await tune).status()).toBe(206);
  await player.press('Escape');
  await player.choose('Save and leave', 'Arcade', /^Proximity/, 'New game', 'Start');
  await player.phase('human').waitFor();
  await player.press('Enter');
  await expect(player.hud('red')).not.toHaveText('0');

  const author = await visitor.open();
  await author.choose('Workshop', 'New level', 'Save', 'Back', 'Publish');
  const [download] = await Promise.all([author.page.waitForEvent('download'), author.choose('Save the game')]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toContain('index.html');
  expect(visitor.faults).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('the browser is asked to keep the storage, once there is something in it', async ({ visitor }) => {
    await visitor.context.addInitScript(() => {
      window.asked = 0;
      if (isSecureContext) navigator.storage.persist = async () => ++window.asked;
    });
    const player = await visitor.open();
    await player.choose('Settings');
    expect(await player.page.evaluate('asked')).toBe(0);
    await player.choose(/^Captions/, /^Captions/);
    await expect.poll(() => player.page.evaluate('asked')).toBe(1);
  });
});
