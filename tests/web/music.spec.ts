import type { Page } from '@playwright/test';
import { launchChromium } from '../../scripts/chromium.ts';
import { expectTuneToStream, streamsOf, watchStreams } from '../sounds/streaming.ts';
import { board } from '../support/boards.ts';
import { expect, linkOf, test } from './site.ts';

/** Runs in the page, since Playwright's own calls count as a gesture. Each return of the focus asks for the tune again. */
function askAgainAndAgain(): void {
  const timer = setInterval(() => {
    const isLoaded =
      window.streams.length > 0 || window.Howler?._howls.some((howl) => howl.loop() && howl.state() === 'loaded');
    if (!isLoaded) return;
    clearInterval(timer);
    for (let count = 0; count < 4; count++) for (const type of ['blur', 'focus']) dispatchEvent(new Event(type));
    setTimeout(
      () => console.log(`silent: ${Howler.ctx.state === 'suspended' && window.streams.every(({ paused }) => paused)}`),
      500,
    );
  }, 100);
}

async function afterTheFirstKey(url: string, check: (page: Page) => Promise<void>): Promise<void> {
  const browser = await launchChromium('--autoplay-policy=document-user-activation-required');
  try {
    const page = await browser.newPage({ viewport: { width: 720, height: 432 } });
    await page.addInitScript(watchStreams);
    await page.addInitScript(askAgainAndAgain);
    const report = page.waitForEvent('console', (message) => message.text().startsWith('silent'));
    await page.goto(url);
    expect((await report).text()).toBe('silent: true');
    await page.keyboard.press('ArrowDown');
    await check(page);
  } finally {
    await browser.close();
  }
}

test("a world's tune is streamed", async ({ visitor }) => {
  await visitor.context.addInitScript(watchStreams);
  await expectTuneToStream(await visitor.open());
});

test("the title's tune waits for the first key, and then plays once", ({ address }) =>
  afterTheFirstKey(address, async (page) => {
    const arePaused = () =>
      Howler._howls.filter((howl) => howl.loop()).flatMap((howl) => howl._sounds.map((sound) => sound._paused));
    await expect.poll(() => page.evaluate(arePaused)).toEqual([false]);
  }));

test("a linked level's tune waits for the first key, and then plays once", ({ address }) =>
  afterTheFirstKey(address + linkOf(board('XKD', '---')), async (page) => {
    await expect.poll(async () => (await streamsOf(page)).map(({ currentTime }) => currentTime > 0.2)).toEqual([true]);
  }));
