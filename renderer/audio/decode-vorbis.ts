import makeDecoder from 'ogv/dist/ogv-decoder-audio-vorbis-wasm.js';
import { HEADER_PACKETS, readOgg } from './ogg-packets.ts';

export interface DecodedSound {
  readonly sampleRate: number;
  readonly length: number;
  readonly channels: readonly Float32Array<ArrayBuffer>[];
}

/** `wasmBinary` is libvorbis. */
export async function decodeVorbis(ogg: Uint8Array, wasmBinary: ArrayBuffer): Promise<DecodedSound> {
  const { packets, length } = readOgg(ogg);
  const decoder = await makeDecoder({ wasmBinary });
  decoder.init(() => {});
  for (const packet of packets.slice(0, HEADER_PACKETS)) decoder.processHeader(packet, () => {});
  if (!decoder.audioFormat) throw new RangeError('This is not Ogg Vorbis.');

  const channels = Array.from({ length: decoder.audioFormat.channels }, () => new Float32Array(length));
  let filled = 0;
  const keep = (): void => {
    // The last packet is padded, which would be a gap in a loop.
    const parts = decoder.audioBuffer.map((samples) => samples.subarray(0, length - filled));
    for (const [channel, part] of parts.entries()) channels[channel]?.set(part, filled);
    filled += parts[0]?.length ?? 0;
  };
  for (const packet of packets.slice(HEADER_PACKETS)) decoder.processAudio(packet, (isRead) => isRead && keep());
  return { sampleRate: decoder.audioFormat.rate, length, channels };
}
