import { expect, type Page } from '@playwright/test';
import type { Player } from '../e2e/player.ts';

/** Keeps hold of the audio elements that the page plays, since none is put in the document. */
export function watchStreams(): void {
  window.streams = [];
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    if (!window.streams.includes(this)) window.streams.push(this);
    return play.call(this);
  };
}

export function streamsOf(page: Page): Promise<{ src: string; paused: boolean; currentTime: number }[]> {
  return page.evaluate(() => window.streams.map(({ src, paused, currentTime }) => ({ src, paused, currentTime })));
}

/** From the main menu: the first world's tune plays, pauses, resumes, loops twice, and is let go of. */
export async function expectTuneToStream(player: Player): Promise<void> {
  const { page } = player;
  const seconds = async (): Promise<number> => (await streamsOf(page))[0]?.currentTime ?? 0;
  expect(await streamsOf(page)).toEqual([]);
  await player.choose('Play with three lives');
  await expect.poll(seconds).toBeGreaterThan(0.5);

  await player.press('KeyP');
  await expect.poll(() => streamsOf(page)).toMatchObject([{ src: expect.stringContaining('meadow'), paused: true }]);
  const pausedAt = await seconds();
  await player.choose('Resume');
  expect(await seconds()).toBeGreaterThanOrEqual(pausedAt);

  await page.evaluate(() => {
    window.streams[0].playbackRate = 16;
  });
  for (let round = 0; round < 2; round++) {
    await expect.poll(seconds, { intervals: [100], timeout: 30_000 }).toBeGreaterThan(100);
    await expect.poll(seconds, { intervals: [100] }).toBeLessThan(50);
  }

  await player.press('KeyP');
  await player.choose(/leave/i);
  await expect.poll(() => streamsOf(page)).toMatchObject([{ src: '', paused: true }]);
}
