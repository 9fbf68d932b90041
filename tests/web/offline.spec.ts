import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { copyOfSite, expect, test, Visitor } from './site.ts';

test.use({ serviceWorkers: 'allow' });

test('the page installs, plays and publishes with its server gone, and offers an update at the title', async ({
  context,
}) => {
  test.slow();
  const site = await copyOfSite();
  const visitor = new Visitor(context, site.address);

  const first = await visitor.open();
  await first.choose('Play with three lives');
  await first.phase('ready').waitFor();
  await first.press('Enter');
  await first.takeTheClock();
  await first.frames(30);
  expect(await first.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  await first.press('Escape');
  await first.page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
  const tools = await context.newCDPSession(first.page);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect((await tools.send('Page.getAppManifest')).errors).toEqual([]);

  site.edit(/^index\.html$/, (page) => page.replace('<head>', '<head><meta name="edition" content="2">'));
  site.edit(/^service-worker\.js$/, (script) =>
    script.replace(/(revision"?:\s*["`])(\w+["`],\s*"?url"?:\s*["`]index\.html)/, '$12$2'),
  );
  const edition = ({ page }) => page.locator('meta[name=edition]');
  const player = await visitor.open('?from=home-screen');
  await player.button(/^Update/).waitFor();
  await site.close();
  await player.choose(/^Update/);
  await expect(player.dialog()).toContainText('another tab');
  await expect(edition(player)).toHaveCount(0);
  await first.page.close();
  await player.choose('OK', /^Update/);
  await expect(edition(player)).toHaveCount(1);
  await player.button('Continue').waitFor();
  await expect(player.button(/^Update/)).toBeHidden();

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
  // With the server gone, each look for an update fails.
  expect(visitor.faults.filter((fault) => !fault.includes('when fetching the script'))).toEqual([]);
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
