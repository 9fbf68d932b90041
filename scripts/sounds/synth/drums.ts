import { gain, highPass, mix, type Signal } from './signal.ts';
import { sweep } from './sweep.ts';

function cymbal(decay: number, decibels: number): Signal {
  return highPass(highPass(sweep({ wave: 'noise', from: 1200, decay, cutoff: 9000, decibels }), 4000), 4000);
}

const SNARE = mix(
  highPass(sweep({ wave: 'noise', from: 500, decay: 0.1, cutoff: 4500 }), 700),
  sweep({ wave: 'triangle', from: 230, to: 150, decay: 0.06, decibels: -4 }),
);

/** The kit, by the letters that drum patterns use. */
export const DRUMS: Readonly<Record<string, Signal>> = {
  K: sweep({ wave: 'sine', from: 150, to: 42, decay: 0.1 }), // kick
  S: SNARE,
  s: gain(SNARE, -8), // ghost note
  T: sweep({ wave: 'triangle', from: 200, to: 110, decay: 0.13, decibels: -2 }), // tom
  w: sweep({ wave: 'sine', from: 900, to: 780, decay: 0.025, decibels: -9 }), // wood block
  t: sweep({ wave: 'sine', from: 1350, to: 1200, decay: 0.018, decibels: -11 }), // tick
  b: sweep({ wave: 'sine', from: 330, to: 270, decay: 0.08, decibels: -5 }), // bongo
  z: highPass(sweep({ wave: 'noise', from: 400, attack: 0.8, decay: 1.4, cutoff: 1400, decibels: -13 }), 300), // surf
  h: cymbal(0.03, -2), // closed hi-hat
  o: cymbal(0.12, -4), // open hi-hat
};

/** Where each drum stands in a stereo tune. The rest are in the middle. */
export const DRUM_PANS: Readonly<Record<string, number>> = {
  T: -0.35,
  w: -0.5,
  t: 0.5,
  b: 0.45,
  z: -0.3,
  h: 0.4,
  o: 0.4,
};
