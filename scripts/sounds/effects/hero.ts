import { phrase } from '../score/perform.ts';
import { BELL, BLIP, FLUTE, HORN } from '../synth/instruments.ts';
import { mix, sequence } from '../synth/signal.ts';
import { sweep } from '../synth/sweep.ts';
import { type Effects, LEVEL, sparkle } from './effect.ts';

export const heroEffects: Effects = {
  step: [
    LEVEL.constant,
    mix(
      sweep({ wave: 'triangle', from: 380, to: 220, decay: 0.04 }),
      sweep({ wave: 'noise', from: 200, decay: 0.025, cutoff: 1600, decibels: -2 }),
    ),
  ],
  climb: [LEVEL.constant, sweep({ wave: 'triangle', from: 440, to: 560, decay: 0.04, cutoff: 2000 })],
  fall: [LEVEL.soft, sweep({ wave: 'sine', from: 1250, to: 480, attack: 0.015, hold: 0.12, decay: 0.22 })],
  land: [
    LEVEL.soft,
    mix(
      sweep({ wave: 'triangle', from: 330, to: 90, decay: 0.1 }),
      sweep({ wave: 'noise', from: 150, to: 60, decay: 0.07, cutoff: 1500 }),
    ),
  ],
  // The key rings high and the door answers low and later, on the same chord.
  key: [LEVEL.main, sparkle(phrase(BELL, 0.03, 'G5 C6 E6 G6:8'))],
  'door-open': [
    LEVEL.notice,
    sequence([
      [0, sweep({ wave: 'noise', from: 180, decay: 0.03, cutoff: 1800 })],
      [0.04, sweep({ wave: 'square', from: 98, to: 131, attack: 0.05, hold: 0.1, decay: 0.12, cutoff: 700 })],
      [0.24, phrase(HORN, 0.05, 'G3+E4 C4+G4:6', -8)],
    ]),
  ],
  death: [
    LEVEL.main,
    sequence([
      [0, sweep({ wave: 'noise', from: 300, to: 60, decay: 0.14, cutoff: 2500, decibels: 3 })],
      [0, sweep({ wave: 'square', from: 620, to: 880, decay: 0.09, cutoff: 2500 })],
      [
        0.13,
        sweep({
          wave: 'square',
          from: 780,
          to: 130,
          hold: 0.35,
          decay: 0.35,
          wobble: { hertz: 11, depth: 0.09 },
          cutoff: 2200,
        }),
      ],
      [0.78, sweep({ wave: 'triangle', from: 170, to: 60, decay: 0.12 })],
    ]),
  ],
  respawn: [
    LEVEL.notice,
    sparkle(
      mix(
        sweep({ wave: 'sine', from: 260, to: 1050, attack: 0.02, hold: 0.08, decay: 0.12, decibels: -5 }),
        phrase(BLIP, 0.025, 'C4 G4 C5 G5 C6:5'),
      ),
    ),
  ],
  stuck: [LEVEL.notice, phrase(FLUTE, 0.06, 'G4+C5 r:1 E4+A4:5')],
  rewind: [
    LEVEL.faint,
    sweep({
      wave: 'triangle',
      from: 480,
      to: 1300,
      attack: 0.03,
      hold: 0.085,
      decay: 0.035,
      wobble: { hertz: 40, depth: 0.16 },
      cutoff: 2500,
    }),
  ],
};
