import { phrase } from '../score/perform.ts';
import { BELL, BRASS, FLUTE, HORN } from '../synth/instruments.ts';
import { type Cue, mix, sequence } from '../synth/signal.ts';
import { sweep } from '../synth/sweep.ts';
import { type Effects, LEVEL, sparkle } from './effect.ts';

/** Ever softer and lower, as the stones drop away. */
const RATTLE = [0, 0.05, 0.12, 0.16, 0.25, 0.33, 0.44].map(
  (seconds, index): Cue => [
    seconds,
    sweep({ wave: 'noise', from: 260 - index * 24, to: 60, decay: 0.07, cutoff: 2200, decibels: -2 * index }),
  ],
);

// The notes are in D, the key of Roll's tune.
export const rollEffects: Effects = {
  'roll/jump': [LEVEL.soft, sweep({ wave: 'square', from: 220, to: 660, hold: 0.04, decay: 0.1, cutoff: 1700 })],
  'roll/land': [
    LEVEL.soft,
    mix(
      sweep({ wave: 'sine', from: 260, to: 110, decay: 0.11 }),
      sweep({ wave: 'triangle', from: 590, to: 440, decay: 0.04, decibels: -9 }),
    ),
  ],
  'roll/star': [LEVEL.notice, sparkle(phrase(BELL, 0.03, 'A5 D6:7'))],
  'roll/crumble': [LEVEL.notice, mix(sequence(RATTLE), sweep({ wave: 'triangle', from: 130, to: 50, decay: 0.35 }))],
  'roll/faster': [
    LEVEL.main,
    sparkle(
      mix(
        phrase(BRASS, 0.032, 'D5 E5 F#5 A5 B5 D6+A5:9'),
        sweep({ wave: 'noise', from: 120, to: 1100, attack: 0.25, decay: 0.35, cutoff: 4000, decibels: -8 }),
      ),
    ),
  ],
  'roll/record': [
    LEVEL.main,
    sparkle(mix(phrase(FLUTE, 0.04, 'A5 A5:1 A5:1 D6:3 A5:1 F#6:8'), phrase(HORN, 0.04, 'A4:4 F#4:4 D4+A4:8', -5))),
  ],
  'roll/drop': [
    LEVEL.main - 2,
    sequence([
      [0, sweep({ wave: 'triangle', from: 880, to: 147, hold: 0.2, decay: 0.3, wobble: { hertz: 9, depth: 0.05 } })],
      [0.1, sweep({ wave: 'noise', from: 240, to: 50, attack: 0.03, decay: 0.45, cutoff: 1200, decibels: -3 })],
    ]),
  ],
};
