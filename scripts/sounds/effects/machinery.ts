import { phrase } from '../score/perform.ts';
import { BELL, BLIP, PLUCK } from '../synth/instruments.ts';
import { highPass, mix, reverse, type Signal, sequence } from '../synth/signal.ts';
import { sweep } from '../synth/sweep.ts';
import { type Effects, LEVEL, sparkle } from './effect.ts';

function knock(hertz: number, decibels = 0): Signal {
  return mix(
    sweep({ wave: 'triangle', from: hertz, to: hertz * 0.6, decay: 0.05, decibels }),
    sweep({ wave: 'noise', from: hertz, decay: 0.025, cutoff: 2200, decibels: decibels - 3 }),
  );
}

function flap(hertz: number): Signal {
  return sweep({ wave: 'noise', from: hertz, to: hertz / 2, attack: 0.015, decay: 0.035, cutoff: 1500 });
}

// Wood knocks and creaks, metal clicks, and whatever is magic rings.
export const machineryEffects: Effects = {
  rope: [LEVEL.soft, sweep({ wave: 'triangle', from: 210, to: 300, decay: 0.16, wobble: { hertz: 26, depth: 0.12 } })],
  belt: [
    LEVEL.soft - 2,
    sweep({
      wave: 'square',
      from: 110,
      to: 165,
      attack: 0.02,
      hold: 0.1,
      decay: 0.1,
      cutoff: 900,
      wobble: { hertz: 30, depth: 0.25 },
    }),
  ],
  'bridge-creak': [
    LEVEL.warning,
    sequence([
      [
        0,
        sweep({
          wave: 'square',
          from: 150,
          to: 230,
          attack: 0.02,
          hold: 0.07,
          decay: 0.04,
          cutoff: 1300,
          wobble: { hertz: 45, depth: 0.3 },
        }),
      ],
      [
        0.15,
        sweep({
          wave: 'square',
          from: 200,
          to: 140,
          attack: 0.02,
          hold: 0.05,
          decay: 0.06,
          cutoff: 1100,
          wobble: { hertz: 38, depth: 0.3 },
        }),
      ],
    ]),
  ],
  'bridge-fall': [
    LEVEL.notice + 1,
    sequence([
      [0, sweep({ wave: 'noise', from: 420, to: 90, decay: 0.18, cutoff: 3000 })],
      [0.07, knock(520)],
      [0.15, knock(400, -2)],
      [0.26, knock(330, -5)],
      [0.39, knock(250, -9)],
    ]),
  ],
  lever: [
    LEVEL.notice + 1,
    sequence([
      [0, knock(900, -3)],
      [0.07, knock(300)],
      [0.09, phrase(BLIP, 0.03, 'D5 A5:4', -6)],
    ]),
  ],
  'plate-down': [
    LEVEL.notice,
    sequence([
      [0, knock(240)],
      [0.04, phrase(BLIP, 0.03, 'G4 D5:4', -6)],
    ]),
  ],
  'plate-up': [
    LEVEL.notice - 2,
    sequence([
      [0, knock(480, -3)],
      [0.04, phrase(BLIP, 0.03, 'D5 G4:4', -6)],
    ]),
  ],
  push: [
    LEVEL.soft,
    sweep({
      wave: 'noise',
      from: 90,
      to: 70,
      attack: 0.02,
      hold: 0.08,
      decay: 0.06,
      cutoff: 1000,
      wobble: { hertz: 35, depth: 0.3 },
    }),
  ],
  'crate-land': [
    LEVEL.notice,
    sequence([
      [0, mix(knock(260), sweep({ wave: 'sine', from: 150, to: 60, decay: 0.14 }))],
      [0.09, knock(330, -12)],
    ]),
  ],
  'crate-smash': [
    LEVEL.notice + 1,
    sequence([
      [0, sweep({ wave: 'noise', from: 700, to: 120, decay: 0.24, cutoff: 4000 })],
      [0.03, knock(700, -3)],
      [0.11, knock(880, -7)],
      [0.17, knock(600, -10)],
    ]),
  ],
  portal: [
    LEVEL.notice,
    sparkle(
      sequence([
        [0, sweep({ wave: 'sine', from: 900, to: 260, decay: 0.08 })],
        [
          0.06,
          sweep({ wave: 'sine', from: 330, to: 1400, attack: 0.02, decay: 0.14, wobble: { hertz: 30, depth: 0.1 } }),
        ],
      ]),
    ),
  ],
  bat: [
    LEVEL.faint,
    sequence([
      [0, flap(260)],
      [0.09, flap(220)],
      [0.1, sweep({ wave: 'sine', from: 2600, to: 3300, decay: 0.04, decibels: -10 })],
      [0.18, flap(260)],
    ]),
  ],
  'flame-warning': [
    LEVEL.warning,
    highPass(sweep({ wave: 'noise', from: 900, to: 1300, attack: 0.1, hold: 0.12, decay: 0.06 }), 2000),
  ],
  flame: [
    LEVEL.soft - 2,
    sweep({ wave: 'noise', from: 110, to: 60, attack: 0.03, hold: 0.06, decay: 0.3, cutoff: 900 }),
  ],
  gem: [LEVEL.main - 1, sparkle(phrase(BELL, 0.035, 'E6 B5 G#6 E6 B6+G#6:9'))],
  undo: [LEVEL.soft + 1, reverse(phrase(PLUCK, 0.03, 'G5 C5:3'))],
};
