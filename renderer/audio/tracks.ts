import { Howl, Howler } from 'howler';

/** One looping tune. Playing or pausing it twice is the same as doing so once. */
export interface MusicTrack {
  play(volume: number): void;
  pause(): void;
  /** Gives its memory back. */
  close(): void;
}

/** Decoded whole, which loops without a gap but takes 11 MB a minute for each channel. */
export class DecodedTrack implements MusicTrack {
  private readonly howl: Howl;
  private readonly leadIn: ReturnType<typeof setTimeout>;
  private isWanted = false;
  private isStarted = false;

  constructor(url: string, leadInMs: number, onFailure: () => void) {
    this.howl = new Howl({ src: url, loop: true, preload: false, onload: this.catchUp, onloaderror: onFailure });
    this.leadIn = setTimeout(() => this.howl.load(), leadInMs);
    Howler.ctx?.addEventListener('statechange', this.catchUp);
  }

  play(volume: number): void {
    this.howl.volume(volume);
    this.isWanted = true;
    this.catchUp();
  }

  pause(): void {
    this.isWanted = false;
    this.catchUp();
  }

  close(): void {
    clearTimeout(this.leadIn);
    Howler.ctx?.removeEventListener('statechange', this.catchUp);
    this.howl.unload();
  }

  private readonly catchUp = (): void => {
    if (this.isWanted === this.isStarted) return;
    // Until the tune is loaded and the browser allows sound, Howler would queue every request and play each.
    if (this.isWanted && (this.howl.state() !== 'loaded' || Howler.ctx?.state === 'suspended')) return;
    this.isStarted = this.isWanted;
    if (this.isWanted) this.howl.play();
    else this.howl.pause();
  };
}

const GESTURES = ['keydown', 'pointerup'] as const;

/** A tune that is decoded as it plays. It uses a plain audio element, since Howler's streaming loops by a timer. */
export class StreamedTrack implements MusicTrack {
  private readonly audio = new Audio();
  private readonly leadIn: ReturnType<typeof setTimeout>;
  private isWanted = false;

  constructor(url: string, leadInMs: number, onFailure: () => void) {
    this.audio.loop = true;
    this.audio.onerror = onFailure;
    this.leadIn = setTimeout(() => {
      this.audio.src = url;
      this.catchUp();
    }, leadInMs);
    // A browser refuses to play before the first key or click.
    for (const gesture of GESTURES) addEventListener(gesture, this.catchUp, true);
  }

  play(volume: number): void {
    this.audio.volume = volume;
    this.isWanted = true;
    this.catchUp();
  }

  pause(): void {
    this.isWanted = false;
    this.audio.pause();
  }

  close(): void {
    clearTimeout(this.leadIn);
    for (const gesture of GESTURES) removeEventListener(gesture, this.catchUp, true);
    this.audio.removeAttribute('src');
    this.audio.load();
  }

  private readonly catchUp = (): void => {
    // `play` fails if the browser refuses, a pause overtakes it, or the file is missing. The game goes on without
    // music.
    if (this.isWanted && this.audio.src && this.audio.paused) this.audio.play().catch(() => undefined);
  };
}
