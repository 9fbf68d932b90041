import { phrase } from '../score/perform.ts';
import { BELL, BLIP, BRASS, FLUTE, PLUCK, REED } from '../synth/instruments.ts';
import { highPass, mix, reverse, sequence } from '../synth/signal.ts';
import { sweep } from '../synth/sweep.ts';
import { type Effects, LEVEL, sparkle } from './effect.ts';

// All pickups look alike, so each sound acts out what it does.
export const pickupEffects: Effects = {
  'pickup-invincible': [
    LEVEL.main,
    sparkle(
      mix(phrase(BRASS, 0.02, 'C5 E5 G5 D5 F#5 A5 E5 G#5 B5 E6+B5:12'), phrase(FLUTE, 0.02, 'C4:6 D4:6 E4:18', -5)),
    ),
  ],
  'pickup-freeze': [
    // High bells seem louder than they measure.
    LEVEL.main - 2,
    sparkle(
      mix(
        phrase(BELL, 0.028, 'B6 F#6 E6 B5 F#6 B5+E6:8'),
        highPass(sweep({ wave: 'noise', from: 1200, to: 500, decay: 0.5, decibels: -2 }), 3000),
      ),
    ),
  ],
  'pickup-extra-life': [
    LEVEL.main,
    sparkle(mix(phrase(REED, 0.04, 'G5 E5 G5 A5 B5 C6:7'), phrase(BELL, 0.04, 'C5:6 F5:4 E5+E6:7', -5))),
  ],
  'pickup-fast': [
    LEVEL.main,
    sparkle(
      sequence([
        [0, sweep({ wave: 'square', from: 260, to: 620, hold: 0.06, decay: 0.05, cutoff: 2800 })],
        [0.11, sweep({ wave: 'square', from: 390, to: 930, hold: 0.04, decay: 0.04, cutoff: 2800 })],
        [0.19, sweep({ wave: 'square', from: 520, to: 1570, hold: 0.05, decay: 0.1, cutoff: 2800 })],
      ]),
    ),
  ],
  'pickup-slow': [
    LEVEL.main,
    sequence([
      [0, sweep({ wave: 'square', from: 520, to: 440, hold: 0.06, decay: 0.05, cutoff: 1800 })],
      [0.13, sweep({ wave: 'square', from: 390, to: 310, hold: 0.1, decay: 0.08, cutoff: 1400 })],
      [0.34, sweep({ wave: 'square', from: 290, to: 140, hold: 0.2, decay: 0.25, cutoff: 1000 })],
    ]),
  ],
  'pickup-reversed': [
    LEVEL.main,
    sequence([
      [0, phrase(BLIP, 0.035, 'C5 F#5 C6')],
      [0.2, reverse(phrase(BLIP, 0.045, 'C5 F#5 C6'))],
      [0.48, sweep({ wave: 'triangle', from: 370, decay: 0.22, wobble: { hertz: 13, depth: 0.2 }, decibels: 3 })],
    ]),
  ],
  'effect-end': [LEVEL.warning + 1, phrase(PLUCK, 0.035, 'G5 D5 G4:5')],
};
