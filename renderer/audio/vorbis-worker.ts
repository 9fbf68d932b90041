import libvorbisUrl from 'ogv/dist/ogv-decoder-audio-vorbis-wasm.wasm?url';
import { decodeVorbis } from './decode-vorbis.ts';

const libvorbis = fetch(libvorbisUrl).then((response) => response.arrayBuffer());

addEventListener('message', async ({ data }: MessageEvent<ArrayBuffer>) => {
  try {
    const sound = await decodeVorbis(new Uint8Array(data), await libvorbis);
    postMessage(sound, { transfer: sound.channels.map(({ buffer }) => buffer) });
  } catch (error) {
    // The page would not hear of a rejected promise.
    reportError(error);
  }
});
