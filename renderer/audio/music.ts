import { effect, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { worldNamed } from '../../app/game/worlds.ts';
import { noteFailedFetch } from '../host/fetching.ts';
import { inThisGame } from '../host/host.ts';
import { stored } from '../host/profile.ts';
import { hasFocus } from '../host/window-state.ts';
import { canPlaySound, canStream } from './ogg-support.ts';
import { HEADROOM, letAudioRest, soundUrl, wakeAudio } from './sounds.ts';
import { DecodedTrack, type MusicTrack, StreamedTrack } from './tracks.ts';

const wanted = signal<{ readonly tune: string; readonly isPlaying: boolean } | null>(null);

/** Loops a tune from sounds/music. It plays on into the next screen if that asks for the same one, or for none. */
export function useMusic(tune: string, isPlaying = true): void {
  useEffect(() => {
    wanted.value = { tune: inThisGame(tune), isPlaying };
  }, [tune, isPlaying]);
}

/** A world's tune starts this late, so that a level's jingle is heard alone and its pictures load first. */
const LEAD_IN_MS = 600;

/** The worlds' tunes are long, so they are decoded whole only where they cannot be streamed. */
function trackOf(tune: string, mayStream: boolean, onFailure: () => void): MusicTrack {
  const url = soundUrl(`music/${tune}`);
  if (!worldNamed(tune)) return new DecodedTrack(url, 0, onFailure);
  return new (mayStream ? StreamedTrack : DecodedTrack)(url, LEAD_IN_MS, onFailure);
}

export async function startMusic(): Promise<void> {
  if (!canPlaySound) return;
  const mayStream = await canStream();
  // Only one tune is loaded at a time, and not until it is needed.
  let loaded: { readonly tune: string; readonly track: MusicTrack } | undefined;
  const retries = signal(0);
  const load = (tune: string): NonNullable<typeof loaded> => {
    const track = trackOf(tune, mayStream, async () => {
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
