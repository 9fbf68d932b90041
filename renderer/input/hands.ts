import { computed, signal } from '@preact/signals';

/** A phone or a tablet, as against a laptop whose screen can be touched too. */
const isHandheld = matchMedia('(pointer: coarse)').matches;

/** What the player used last. Prompts name its keys, buttons or pictures. */
export const hands = signal<'keys' | 'pad' | 'touch'>(isHandheld ? 'touch' : 'keys');

/** The controls for thumbs are shown only after the screen has been touched. */
export const hasBeenTouched = signal(false);

/** A handheld is laid out for fingers from the start, so that the layout does not shift at the first touch. */
export const isForFingers = computed(() => hands.value === 'touch' || (isHandheld && hands.value === 'keys'));

export function noteHands(used: typeof hands.value): void {
  hands.value = used;
  hasBeenTouched.value = used === 'touch';
}
