import { expectAsReleased } from '../e2e/released-screens.ts';
import { RELEASED, releaseText } from '../support/release.ts';
import { expect, test } from './site.ts';

test("the first release's local storage shows as it did there", async ({ visitor }) => {
  const files = JSON.parse(releaseText('browser-storage.json'));
  // A new tab starts blank, where there is no storage.
  await visitor.context.addInitScript((all) => location.origin !== 'null' && Object.assign(localStorage, all), files);
  await expectAsReleased(await visitor.open(), RELEASED.browser);
});

test("the first release's link opens its level", async ({ visitor }) => {
  const player = await visitor.open(releaseText('link.txt').trim());
  await expect(player.screen(RELEASED.browser.link)).toBeVisible();
});
