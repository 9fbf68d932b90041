import { expectAsReleased } from '../e2e/released-screens.ts';
import { RELEASED, releaseText, secondReleaseText, shownBySecondRelease } from '../support/release.ts';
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

const EMPTY_PAGE = '<link rel="icon" href="icon.png">';

/** Runs in the page, and makes the database as the second release made it. */
function fillDatabase(rows) {
  const request = indexedDB.open('rickys-adventure', 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore('files', { keyPath: 'path' });
    store.createIndex('revision', 'revision');
    for (const { text, ...row } of rows) store.put({ ...row, bytes: new TextEncoder().encode(text) });
  };
  return new Promise((resolve) => request.addEventListener('success', () => resolve(request.result.close())));
}

test("the second release's IndexedDB shows as it did there", async ({ visitor }) => {
  // An empty page at the game's address reaches its storage without starting it.
  const page = await visitor.context.newPage();
  await page.route(visitor.address, (route) => route.fulfill({ contentType: 'text/html', body: EMPTY_PAGE }));
  await page.goto(visitor.address);
  await page.evaluate(fillDatabase, JSON.parse(secondReleaseText('browser/indexed-db.json')));
  await page.close();
  await expectAsReleased(await visitor.open(), shownBySecondRelease('browser'));
});
