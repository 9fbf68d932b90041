import { Howl, Howler } from 'howler';
import { noteFailedFetch } from '../host/fetching.ts';
import { isDesktop } from '../host/host.ts';
import { stored } from '../host/profile.ts';
import { showCaption } from './captions.ts';
import { admit } from './crowding.ts';
import { canPlaySound, polyfillOgg } from './ogg-support.ts';

const URLS = import.meta.glob<string>('./**/*.ogg', {
  base: '../../sounds',
  query: '?url',
  import: 'default',
  eager: true,
});

/** Leaves room for several sounds at once over the music. */
export const HEADROOM = 0.8;
const REST_AFTER_MS = 1000;

/** These are not preloaded. They are long and rare, and a moment's delay before them is not noticed. */
const DECODED_WHEN_PLAYED = ['victory', 'game-over', 'high-score'];

interface Effect {
  readonly howl: Howl;
  startsMs: readonly number[];
}

const effects = new Map<string, Effect>();

let restTimer: ReturnType<typeof setInterval> | undefined;

// Left on, Howler suspends the audio after half a minute of silence.
Howler.autoSuspend = false;
polyfillOgg();

/** `name` is a path in sounds/, without the extension. */
export function soundUrl(name: string): string {
  const url = URLS[`./${name}.ogg`];
  if (!url) throw new RangeError(`There is no sound sounds/${name}.ogg.`);
  return url;
}

function effectOf(name: string): Effect {
  // One that could not be fetched is forgotten, so that it is asked for again when it is next played.
  const onloaderror = (): void => {
    if (!canPlaySound) return;
    effect.howl.unload();
    effects.delete(name);
    void noteFailedFetch();
  };
  const effect: Effect = effects.get(name) ?? { howl: new Howl({ src: soundUrl(name), onloaderror }), startsMs: [] };
  effects.set(name, effect);
  return effect;
}

/**
 * Fetches and decodes the effects of one folder of sounds/ ahead of their use. From a disk that takes about a frame, so
 * there only those that are heard take up memory.
 */
export async function preloadSounds(folder = ''): Promise<void> {
  if (isDesktop) return;
  for (const path of Object.keys(URLS)) {
    const name = path.slice('./'.length, -'.ogg'.length);
    const isInFolder = name.slice(0, name.lastIndexOf('/') + 1) === (folder && `${folder}/`);
    if (!isInFolder || DECODED_WHEN_PLAYED.includes(name) || effects.has(name)) continue;
    // One at a time, since all of them together would take every core from the game.
    const { howl } = effectOf(name);
    const hasLoaded = await new Promise((end) =>
      howl.once('load', () => end(true)).once('loaderror', () => end(false)),
    );
    if (!hasLoaded) return;
  }
}

/** The system can suspend the audio behind Howler's back: on sleep, or when the output changes. */
export function wakeAudio(): void {
  if (Howler.ctx && Howler.ctx.state !== 'running') void Howler.ctx.resume();
}

/** Even mixing silence uses the processor, so the audio is suspended from the end of the last effect until the next. */
export function letAudioRest(mayRest: boolean): void {
  clearInterval(restTimer);
  if (!mayRest) return;
  restTimer = setInterval(() => {
    const isSilent = [...effects.values()].every(({ howl }) => !howl.playing());
    if (isSilent && Howler.ctx?.state === 'running') void Howler.ctx.suspend();
  }, REST_AFTER_MS);
}

export function playSound(name: string, rate = 1): void {
  const effect = effectOf(name);
  const { captions, effectsPercent } = stored.settings.peek();
  const { howl } = effect;
  const startsMs = admit(name, (howl.duration() * 1000) / rate, effect.startsMs, performance.now());
  if (!startsMs) return;
  effect.startsMs = startsMs;
  if (captions) showCaption(name);
  if (effectsPercent === 0 || !canPlaySound) return;
  wakeAudio();
  // Each change costs Howler a timer for every voice of the sound.
  const volume = (HEADROOM * effectsPercent) / 100;
  if (howl.volume() !== volume) howl.volume(volume);
  if (howl.rate() !== rate) howl.rate(rate);
  howl.play();
}
