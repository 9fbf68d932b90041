import { expectTuneToStream, watchStreams } from '../sounds/streaming.ts';
import { expect, test } from './game.ts';

test("a world's tune is streamed, and the title's plays before and after it", async ({ machine }) => {
  const player = await machine.start();
  const isTitlePlaying = () => player.page.evaluate(() => Howler._howls.some((howl) => howl.loop() && howl.playing()));
  await expect.poll(isTitlePlaying).toBe(true);
  await player.page.evaluate(watchStreams);
  await expectTuneToStream(player);
  await expect.poll(isTitlePlaying).toBe(true);
});
