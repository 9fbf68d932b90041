import { phrase } from '../score/perform.ts';
import { BELL, BLIP, BRASS, FLUTE, PLUCK } from '../synth/instruments.ts';
import { highPass, mix, type Signal, sequence } from '../synth/signal.ts';
import { sweep } from '../synth/sweep.ts';
import { type Effects, LEVEL, sparkle } from './effect.ts';

/** Something hard set down on wood. */
function clack(hertz: number, decibels = 0): Signal {
  return mix(
    sweep({ wave: 'sine', from: hertz, to: hertz * 0.7, decay: 0.05, decibels }),
    highPass(sweep({ wave: 'noise', from: 900, decay: 0.015, decibels: decibels - 6 }), 1200),
  );
}

export const boardGameEffects: Effects = {
  'tabletop/undo': [LEVEL.soft, phrase(PLUCK, 0.025, 'A5 E5 A4:4')],
  'proximity/place': [LEVEL.notice, mix(clack(420), clack(170, -3))],
  // The game plays it higher for each further tile of a move.
  'proximity/take': [LEVEL.notice - 1, sparkle(mix(clack(700, -6), phrase(BELL, 0.025, 'G5 C6:4')))],
  'proximity/raise': [LEVEL.soft, phrase(BLIP, 0.02, 'E5 A5:3')],
  // Each bounce comes sooner and softer.
  'snakes/die': [
    LEVEL.notice,
    sequence([0, 0.13, 0.24, 0.32, 0.38, 0.42].map((at, bounce) => [at, clack(bounce % 2 ? 820 : 640, -bounce * 1.5)])),
  ],
  'snakes/hop': [LEVEL.soft, mix(clack(330, -4), phrase(PLUCK, 0.02, 'C5'))],
  'snakes/snake': [
    LEVEL.main - 1,
    mix(
      highPass(sweep({ wave: 'noise', from: 1200, attack: 0.05, hold: 0.15, decay: 0.25, cutoff: 9000 }), 4000),
      sweep({ wave: 'triangle', from: 880, to: 150, hold: 0.5, decay: 0.3, wobble: { hertz: 9, depth: 0.08 } }),
    ),
  ],
  'snakes/ladder': [LEVEL.main - 1, sparkle(phrase(PLUCK, 0.04, 'C5 G4 E5 C5 G5 E5 C6+E6:6'))],
  'snakes/speed-up': [LEVEL.main - 1, sparkle(phrase(BRASS, 0.025, 'D5 A5 r D6 A6:6'))],
  'snakes/reshuffle': [
    LEVEL.main - 1,
    mix(
      sweep({ wave: 'noise', from: 150, to: 600, attack: 0.35, decay: 0.5, cutoff: 1800, decibels: -4 }),
      sparkle(phrase(FLUTE, 0.03, 'C5 E5 G#5 D5 F#5 A#5 E5 G#5 C6 F#5 A#5 D6:5')),
    ),
  ],
};
