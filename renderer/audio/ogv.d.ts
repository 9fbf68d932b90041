declare module 'ogv/dist/ogv-decoder-audio-vorbis-wasm.js' {
  /** libvorbis. Each call is done by the time that it returns. */
  interface VorbisDecoder {
    readonly audioFormat: { readonly channels: number; readonly rate: number } | null;
    /** What the last packet held, for each channel. */
    readonly audioBuffer: readonly Float32Array[];
    init(onDone: () => void): void;
    processHeader(packet: Uint8Array, onDone: () => void): void;
    processAudio(packet: Uint8Array, onDone: (isRead: number) => void): void;
  }
  export default function makeDecoder(options: { wasmBinary: ArrayBuffer }): Promise<VorbisDecoder>;
}
