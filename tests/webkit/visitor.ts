import { Player } from '../e2e/player.ts';
import { copyOfSite, expect, test as onSite } from '../web/site.ts';
import { launchWebKit } from './webkit.ts';
import { WebKitPage } from './webkit-page.ts';

/** Runs in the page. The list outlives a reload. */
function noteFaults() {
  const note = (fault) => sessionStorage.setItem('faults', `${sessionStorage.getItem('faults') ?? ''}${fault}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => note(`Blocked ${blockedURI}`));
}

/** Runs in the page. This WebKit has no touch screen, so its mouse passes for a finger. */
function mouseAsFinger() {
  Object.defineProperty(PointerEvent.prototype, 'pointerType', { value: 'touch' });
  const { matchMedia } = window;
  window.matchMedia = (query) => matchMedia(query === '(pointer: coarse)' ? 'all' : query);
}

function thumbOn(page) {
  return {
    async holdUntil(way, locator) {
      await page.locator(`.way-${way}`).hover();
      await page.mouse.down();
      await locator.waitFor();
      await page.mouse.up();
    },
  };
}

export const test = onSite.extend({
  viewport: { width: 1366, height: 768 },
  deviceScaleFactor: 1,
  /** Scripts that run before the page's own. */
  standIns: [{}, { option: true }],
  visitor: async ({ viewport, deviceScaleFactor, hasTouch, standIns }, use) => {
    const webKit = await launchWebKit(viewport, deviceScaleFactor);
    const site = await copyOfSite();
    site.runFirst(noteFaults, ...Object.values(standIns), ...(hasTouch ? [mouseAsFinger] : []));
    const page = new WebKitPage(webKit.send);
    const open = async (fragment = '') => {
      await page.goto('about:blank');
      await page.goto(site.address + fragment);
      await page.locator('main').waitFor();
      return Object.assign(new Player(page), { thumb: thumbOn(page) });
    };
    try {
      await page.setViewportSize(viewport);
      await use({ address: site.address, withhold: site.withhold, open });
      expect(await page.evaluate(() => sessionStorage.getItem('faults'))).toBeNull();
    } finally {
      await webKit.close();
      await site.close();
    }
  },
});
