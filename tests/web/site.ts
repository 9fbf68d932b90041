import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { preview } from 'vite';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { makeShareCode } from '../../app/storage/share-code.ts';
import { launchChromium } from '../../scripts/chromium.ts';
import { Player, untilStarted } from '../e2e/player.ts';
import { challengeCode, walkToDoor } from '../support/challenges.ts';
import { Thumb } from './thumb.ts';

/** For the tests of Pixi. The others do without WebGL, since the processor is slow to imitate it. */
export const WITH_WEBGL = { flags: [[], { scope: 'worker' }] };

export const linkOf = (level) => `#${makeShareCode({ kind: 'level', text: makeLevel(level) }).code}`;

/** The link of a challenge on a level that is won by walking right. */
export const challengeOf = (level, how) => `#${challengeCode(level, { moves: walkToDoor(level), ...how })}`;

/** The paths that match, of the files in the page's IndexedDB. */
export async function storedPaths({ page }, pattern) {
  const paths = await page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('rickys-adventure'));
    return resultOf(database.transaction('files').objectStore('files').getAllKeys());
  });
  return paths.filter((path) => pattern.test(path));
}

/** Holds back the files that match, until the function that it returns is called. */
export async function holdBack(pageOrContext, pattern) {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await pageOrContext.route(pattern, (route) => held.then(() => route.continue()));
  return release;
}

/** A copy of the page on a server of its own, whose files a test may change. */
export async function copyOfSite() {
  const outDir = mkdtempSync(join(tmpdir(), 'ricky-site-'));
  cpSync('dist/web', outDir, { recursive: true });
  let withheld = null;
  const dropWithheld = (request, _, next) => (withheld?.test(request.url) ? request.socket.destroy() : next());
  const plugins = [
    { name: 'withhold', configurePreviewServer: ({ middlewares }) => void middlewares.use(dropWithheld) },
  ];
  const server = await preview({ mode: 'web', base: '/ricky/', build: { outDir }, preview: { port: 0 }, plugins });
  return {
    address: server.resolvedUrls.local[0],
    edit(pattern, change) {
      for (const name of readdirSync(outDir, { recursive: true }).filter((each) => pattern.test(each))) {
        writeFileSync(join(outDir, name), change(readFileSync(join(outDir, name), 'utf8')));
      }
    },
    /** Drops the connection for the files that match, until the returned function is called. */
    withhold(pattern) {
      withheld = pattern;
      return () => (withheld = null);
    },
    /** For a browser that has no `addInitScript`. */
    runFirst(...scripts) {
      writeFileSync(join(outDir, 'first.js'), scripts.map((script) => `(${script})();`).join('\n'));
      this.edit(/^index\.html$/, (page) => page.replace('<head>', '<head><script src="first.js"></script>'));
    },
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

/** One player's browser, and all that went wrong in it. */
export class Visitor {
  faults = [];

  constructor(context, address) {
    this.context = context;
    this.address = address;
    const isOwn = (url) => url.startsWith(address);
    context.on('weberror', (error) => this.faults.push(error.error().stack));
    context.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    context.on('request', (request) => isOwn(request.url()) || this.faults.push(`Requested ${request.url()}`));
  }

  /** Opens the game in a new tab. */
  async open(fragment = '') {
    const page = await this.context.newPage();
    await page.goto(this.address + fragment);
    await untilStarted(page);
    const player = new Player(page);
    return Object.assign(player, { thumb: new Thumb(player) });
  }
}

export const test = base.extend({
  // biome-ignore-start lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  address: [
    async ({}, use) => {
      // Below the root, as on most static hosts.
      const server = await preview({ mode: 'web', base: '/games/ricky/', preview: { port: 0 } });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
  flags: [['--disable-gpu', '--disable-3d-apis'], { scope: 'worker', option: true }],
  browser: [
    async ({ flags }, use) => {
      const browser = await launchChromium(...flags);
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],
  // biome-ignore-end lint/correctness/noEmptyPattern: as above
  // Small, since every pixel is drawn by the processor.
  viewport: { width: 720, height: 432 },
  // Or every test would fetch all the music.
  serviceWorkers: 'block',
  visitor: async ({ context, address }, use) => {
    const visitor = new Visitor(context, address);
    await use(visitor);
    expect(visitor.faults).toEqual([]);
  },
});

export { expect };
