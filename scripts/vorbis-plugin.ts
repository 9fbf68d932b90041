import type { Plugin } from 'vite';

/** The Vorbis decoder can run in Node too, and Vite would warn of the modules that it asks for there. */
export const vorbisPlugin: Plugin = {
  name: 'vorbis-without-node',
  transform: {
    filter: { id: /ogv-decoder-audio-vorbis-wasm\.js$/ },
    handler: (code) => code.replace(/require\("\w+"\)/g, 'undefined'),
  },
};
