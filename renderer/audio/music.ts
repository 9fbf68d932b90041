import { effect, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { worldNamed } from '../../app/game/worlds.ts';
import { noteFailedFetch } from '../host/fetching.ts';
import { inThisGame } from '../host/host.ts';
import { stored } from '../host/profile.ts';
import { hasFocus } from '../host/window-state.ts';
import { canPlaySound, HEADROOM, letAudioRest, soundUrl, wakeAudio } from './sounds.ts';
import { DecodedTrack, type MusicTrack, StreamedTrack } from './tracks.ts';

const wanted = signal<{ readonly tune: string; readonly isPlaying: boolean } | null>(null);

/** Loops a tune from sounds/music. It plays on into the next screen if that asks for the same one, or for none. */
export function useMusic(tune: string, isPlaying = true): void {
  useEffect(() => {
    wanted.value = { tune: inThisGame(tune), isPlaying };
  }, [tune, isPlaying]);
}

/** The worlds' tunes are too long to decode whole. */
function trackOf(tune: string, onFailure: () => void): MusicTrack {
  const url = soundUrl(`music/${tune}`);
  return worldNamed(tune) ? new StreamedTrack(url, onFailure) : new DecodedTrack(url, onFailure);
}

export function startMusic(): void {
  if (!canPlaySound()) return;
  // Only one tune is loaded at a time, and not until it is needed.
  let loaded: { readonly tune: string; readonly track: MusicTrack } | undefined;
  const retries = signal(0);
  const load = (tune: string): NonNullable<typeof loaded> => {
    const track = trackOf(tune, async () => {
      // Closing a track that is still loading counts as a failure too.
      if (loaded?.track === track) await noteFailedFetch();
      if (loaded?.track !== track) return;
      track.close();
      loaded = undefined;
      retries.value++;
    });
    return { tune, track };
  };

  effect(() => {
    retries.value;
    const { musicPercent } = stored.settings.value;
    if (!wanted.value) return;
    const { tune, isPlaying } = wanted.value;
    if (loaded?.tune !== tune) {
      loaded?.track.close();
      loaded = undefined;
    }

    letAudioRest(!isPlaying || !hasFocus.value);
    if (isPlaying && hasFocus.value && musicPercent > 0) {
      loaded ??= load(tune);
      loaded.track.play((HEADROOM * musicPercent) / 100);
      wakeAudio();
    } else loaded?.track.pause();
  });
}
