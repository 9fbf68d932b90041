import { effect, signal } from '@preact/signals';
import { Howl } from 'howler';
import { useEffect } from 'preact/hooks';
import { stored } from '../host/profile.ts';
import { hasFocus } from '../host/window-state.ts';
import { HEADROOM, letAudioRest, soundUrl, wakeAudio } from './sounds.ts';

const wanted = signal<{ readonly tune: string; readonly isPlaying: boolean } | null>(null);

/** Loops a tune from sounds/music. It plays on into the next screen if that asks for the same one, or for none. */
export function useMusic(tune: string, isPlaying = true): void {
  useEffect(() => {
    wanted.value = { tune, isPlaying };
  }, [tune, isPlaying]);
}

export function startMusic(): void {
  // One at a time: a decoded tune takes several megabytes.
  let loaded: { readonly tune: string; readonly howl: Howl } | undefined;
  const decodedTunes = signal(0);

  effect(() => {
    const { musicPercent } = stored.settings.value;
    decodedTunes.value;
    if (!wanted.value) return;
    const { tune, isPlaying } = wanted.value;
    if (loaded?.tune !== tune) {
      loaded?.howl.unload();
      loaded = {
        tune,
        howl: new Howl({ src: soundUrl(`music/${tune}`), loop: true, onload: () => decodedTunes.value++ }),
      };
    }

    letAudioRest(!isPlaying || !hasFocus.value);
    const { howl } = loaded;
    const isHeard = isPlaying && hasFocus.value && musicPercent > 0;
    // Until then Howler would queue every request, and play the tune once for each.
    if (howl.state() !== 'loaded') return;
    howl.volume((HEADROOM * musicPercent) / 100);
    if (!isHeard) howl.pause();
    else if (!howl.playing()) howl.play();
    if (isHeard) wakeAudio();
  });
}
