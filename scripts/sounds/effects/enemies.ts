import { phrase } from '../score/perform.ts';
import { BLIP } from '../synth/instruments.ts';
import { mix, sequence } from '../synth/signal.ts';
import { sweep } from '../synth/sweep.ts';
import { type Effects, LEVEL } from './effect.ts';

// These come round every few seconds for a whole level, so only the warnings rise above the music.
export const enemyEffects: Effects = {
  'wind-up': [
    LEVEL.warning,
    mix(
      // A tick marks the start, which the swell alone would leave silent.
      sweep({ wave: 'triangle', from: 330, decay: 0.04, decibels: -6 }),
      sweep({
        wave: 'triangle',
        from: 190,
        to: 560,
        attack: 0.3,
        hold: 0.16,
        decay: 0.04,
        wobble: { hertz: 22, depth: 0.05 },
      }),
    ),
  ],
  shot: [
    LEVEL.soft + 1,
    mix(
      sweep({ wave: 'square', from: 640, to: 110, decay: 0.14, cutoff: 1800 }),
      sweep({ wave: 'noise', from: 300, to: 80, decay: 0.08, cutoff: 2200, decibels: -2 }),
    ),
  ],
  'barrel-warning': [LEVEL.warning, phrase(BLIP, 0.03, 'A5 r A5')],
  'barrel-drop': [
    LEVEL.faint,
    sequence([
      [0, sweep({ wave: 'noise', from: 120, decay: 0.04, cutoff: 1500 })],
      [0, sweep({ wave: 'triangle', from: 440, to: 310, decay: 0.06 })],
      [0.08, sweep({ wave: 'triangle', from: 340, to: 170, decay: 0.18, wobble: { hertz: 24, depth: 0.1 } })],
    ]),
  ],
};
