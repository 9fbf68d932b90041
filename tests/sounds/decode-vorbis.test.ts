import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeVorbis } from '../../renderer/audio/decode-vorbis.ts';
import { encodeStereo } from '../../scripts/sounds/ogg.ts';
import { SAMPLE_RATE } from '../../scripts/sounds/synth/signal.ts';

const libvorbis = readFileSync('node_modules/ogv/dist/ogv-decoder-audio-vorbis-wasm.wasm');

const tone = (hertz) =>
  Float32Array.from({ length: 100_001 }, (_, at) => Math.sin((2 * Math.PI * hertz * at) / SAMPLE_RATE) / 2);

test('a sound comes back at its length, with each channel in its place and in time', async () => {
  const tones = [tone(440), tone(1000)];
  const { sampleRate, channels } = await decodeVorbis(encodeStereo(tones), libvorbis);
  expect([sampleRate, ...channels.map(({ length }) => length)]).toEqual([SAMPLE_RATE, 100_001, 100_001]);
  for (const [channel, samples] of channels.entries()) {
    const error = samples.reduce((sum, sample, at) => sum + Math.abs(sample - tones[channel][at]), 0);
    expect(error / samples.length).toBeLessThan(0.02);
  }
});

test("a server's error page is refused", async () => {
  await expect(decodeVorbis(Buffer.from('<!doctype html><title>Not found</title>'), libvorbis)).rejects.toThrow();
});
