import { expect, test, vi } from 'vitest';
import { openShareSheet } from '../../app/desktop/share-sheet.ts';
import { publishedPageUrl } from '../../scripts/page-url.ts';

const shown = vi.hoisted(() => []);
vi.mock('electron', () => ({
  ShareMenu: class {
    constructor(item) {
      this.popup = (options) => shown.push({ ...item, ...options });
    }
  },
}));

test('the share menu of macOS gets a link as an address and a code as text, and other systems have none', () => {
  const [window, code, link] = [{}, 'ricky-2-A-B', 'https://game.example/#ricky-2-A-B'];
  expect([openShareSheet(window, link, 'darwin'), openShareSheet(window, code, 'darwin')]).toEqual([true, true]);
  expect([openShareSheet(window, link, 'win32'), openShareSheet(window, link, 'linux')]).toEqual([false, false]);
  expect(shown).toEqual([
    { urls: [link], window },
    { texts: [code], window },
  ]);
});

test.each([
  ['', ''],
  ['https://game.example', 'https://game.example/'],
  ['https://game.example/ricky', 'https://game.example/ricky/'],
  [' https://game.example/ricky/#old ', 'https://game.example/ricky/'],
  ['https://game.example/my games/index.html', 'https://game.example/my%20games/index.html'],
])('a build that is given %j links to %j', (given, url) => {
  expect(publishedPageUrl(given)).toBe(url);
});

test.each(['game.example', 'file:///index.html'])('%s stops the build', (given) => {
  expect(() => publishedPageUrl(given)).toThrow('RICKY_PAGE_URL must be');
});
