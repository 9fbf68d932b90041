import { createOggEncoder } from 'wasm-media-encoders';
import { HEADER_PACKETS, readOgg } from '../../renderer/audio/ogg-packets.ts';
import { SAMPLE_RATE, type Signal, sequence, wrap } from './synth/signal.ts';
import type { Stereo } from './synth/stereo.ts';

const QUALITY = 5;
/** Keeps a world's tune within a megabyte. */
const STEREO_QUALITY = 1;
/** The web page fetches the title's tune before the first level. It still has more bits a channel than a world's. */
const TITLE_QUALITY = 0;

/** The block sizes that libvorbis uses at this rate and quality. */
const SHORT_BLOCK = 256;
const LONG_BLOCK = 2048;

const encoder = await createOggEncoder();

function encodeChannels(channels: readonly [Signal] | Stereo, vbrQuality: number): Buffer {
  // The serial number is random unless given, and would change every file on every run.
  encoder.configure({ channels: channels.length, sampleRate: SAMPLE_RATE, vbrQuality, oggSerialNo: 1 });
  // The encoder reuses its output buffer, hence the copy.
  const body = encoder.encode(channels).slice();
  return Buffer.concat([body, encoder.finalize()]);
}

export function encode(signal: Signal): Buffer {
  return encodeChannels([signal], QUALITY);
}

export function encodeStereo(channels: Stereo): Buffer {
  return encodeChannels(channels, STEREO_QUALITY);
}

/** The samples that a decoder gives if it keeps all of the last packet. */
function untrimmedLength(ogg: Buffer): number {
  const blocks = readOgg(ogg)
    .packets.slice(HEADER_PACKETS)
    .map(([mode = 0]) => (mode & 0b10 ? LONG_BLOCK : SHORT_BLOCK));
  return blocks.slice(1).reduce((sum, block, i) => sum + (block + (blocks[i] ?? 0)) / 4, 0);
}

/** The length nearest to `seconds` at which a long packet can end: an odd multiple of 64 samples. */
export function loopLength(seconds: number): number {
  const stride = SHORT_BLOCK / 2;
  return (Math.floor((seconds * SAMPLE_RATE) / stride) + 0.5) * stride;
}

/**
 * Chromium's decodeAudioData may keep the padding of the last packet, a gap of up to 23 ms in a loop.
 * So the loop is turned, a few milliseconds at a time, until it ends with a packet and needs no padding.
 */
export function encodeLoop(signal: Signal, isTitle: boolean): Buffer {
  const { length } = signal;
  for (let turn = 0; turn < LONG_BLOCK; turn += SHORT_BLOCK / 4) {
    const ogg = encodeChannels(
      [wrap(sequence([[turn / SAMPLE_RATE, signal]]), length)],
      isTitle ? TITLE_QUALITY : QUALITY,
    );
    if (untrimmedLength(ogg) === length) return ogg;
  }
  throw new Error('The loop never ends with a packet. Change its tempo a little.');
}
