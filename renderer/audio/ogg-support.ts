// Every sound is Ogg Vorbis, which Safari plays only from 18.4 on. Before that a worker decodes it, and no other
// browser loads that worker.

import { Howler } from 'howler';
import { WorkerPool } from '../workers/worker-pool.ts';
import type { DecodedSound } from './decode-vorbis.ts';

const playsOgg = Howler.codecs('ogg');
/** Safari's Lockdown Mode has neither. */
const canDecodeOgg = 'AudioContext' in window && 'WebAssembly' in window;

export const canPlaySound = playsOgg || canDecodeOgg;

/** Whether an audio element can play a tune at a chosen volume. On an iPhone, only the buttons set its volume. */
export async function canStream(): Promise<boolean> {
  const audio = Object.assign(new Audio(), { volume: 0 });
  // An iPhone may seem to take the value, and put it back a moment later.
  await new Promise((resolve) => setTimeout(resolve));
  return playsOgg && audio.volume === 0;
}

const pool = new WorkerPool<ArrayBuffer, DecodedSound>(
  () => new Worker(new URL('./vorbis-worker.ts', import.meta.url), { type: 'module' }),
);
/** Sounds take turns, or each would start a worker. */
let turn: Promise<unknown> = Promise.resolve();

async function decodeInWorker(ogg: ArrayBuffer): Promise<AudioBuffer> {
  const decoding = turn.then(() => pool.ask(ogg));
  turn = decoding.catch(() => {});
  const { sampleRate, length, channels } = await decoding;
  const buffer = new AudioBuffer({ sampleRate, length, numberOfChannels: channels.length });
  for (const [channel, samples] of channels.entries()) buffer.copyToChannel(samples, channel);
  return buffer;
}

/** Lets Howler load Ogg in any browser. It has no hook for a decoder, and may replace its audio context. */
export function polyfillOgg(): void {
  if (!canDecodeOgg) return;
  const { decodeAudioData } = AudioContext.prototype;
  AudioContext.prototype.decodeAudioData = function (ogg) {
    // The browser empties the buffer that it is given, even if it fails.
    return decodeAudioData.call(this, ogg.slice(0)).catch(() => decodeInWorker(ogg));
  };
  Howler.codecs = () => true;
}
