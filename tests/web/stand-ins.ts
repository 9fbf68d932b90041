// These run in the page before its own scripts, and make a browser behave as another is documented to.

export function asSafari17(): void {
  const added = [
    [CanvasRenderingContext2D.prototype, 'reset filter letterSpacing'],
    [OffscreenCanvasRenderingContext2D.prototype, 'reset'],
    [AbortSignal, 'any'],
    [ArrayBuffer.prototype, 'transfer detached'],
    [Blob.prototype, 'bytes'],
    [Response.prototype, 'bytes'],
    [Document.prototype, 'startViewTransition'],
    [Error, 'captureStackTrace isError'],
    [Iterator.prototype, 'drop every filter find flatMap forEach map reduce some take toArray'],
    [Map, 'groupBy'],
    [Object, 'groupBy'],
    [Promise, 'try withResolvers'],
    [RegExp, 'escape'],
    [Uint8Array, 'fromBase64 fromHex'],
    [Uint8Array.prototype, 'toBase64 toHex'],
    [URL, 'parse'],
    [Navigator.prototype, 'keyboard gpu'],
    [window, 'Iterator requestIdleCallback scheduler navigation'],
  ];
  for (const [owner, names] of added) for (const name of names.split(' ')) delete owner[name];
}

export function withoutOgg(): void {
  const { canPlayType } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.canPlayType = function (type) {
    return type.includes('ogg') ? '' : canPlayType.call(this, type);
  };
  HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException('', 'NotSupportedError'));
  BaseAudioContext.prototype.decodeAudioData = (bytes) => {
    structuredClone(bytes, { transfer: [bytes] });
    return Promise.reject(new DOMException('Decoding failed', 'EncodingError'));
  };
}

export function asIPhone(): void {
  for (const name of ['fullscreenEnabled', 'fullscreenElement', 'exitFullscreen']) delete Document.prototype[name];
  delete Element.prototype.requestFullscreen;
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, 'volume');
  Object.defineProperty(HTMLMediaElement.prototype, 'volume', {
    get,
    set(volume) {
      set.call(this, volume);
      setTimeout(() => set.call(this, 1));
    },
  });
}

export function withStorageBlocked(): void {
  function refuse() {
    throw new DOMException('The operation is insecure.', 'SecurityError');
  }
  for (const name of ['localStorage', 'indexedDB', 'caches']) Object.defineProperty(window, name, { get: refuse });
  window.BroadcastChannel = refuse;
  const later = async () => refuse();
  Object.defineProperty(navigator, 'locks', { value: { request: later, query: later } });
}

/** Keeps what the page has played through Web Audio in `window.played`. */
export function watchSounds(): void {
  window.played = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    const { buffer, loop } = this;
    const isAudible = buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    if (isAudible) window.played.push({ loop, channels: buffer.numberOfChannels, seconds: buffer.duration });
    start.apply(this, times);
  };
}

export function withoutWebGl(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === '2d' ? getContext.call(this, kind, options) : null;
  };
}
