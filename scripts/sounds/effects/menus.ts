import { phrase } from '../score/perform.ts';
import { BELL, BLIP, FLUTE, PLUCK } from '../synth/instruments.ts';
import { sweep } from '../synth/sweep.ts';
import { type Effects, LEVEL, sparkle } from './effect.ts';

export const menuEffects: Effects = {
  'menu-move': [LEVEL.soft, phrase(BLIP, 0.02, 'G5')],
  'menu-choose': [LEVEL.notice, sparkle(phrase(BLIP, 0.03, 'G5 C6:4'))],
  'menu-back': [LEVEL.notice - 2, phrase(BLIP, 0.03, 'G5 C5:3')],
  pause: [LEVEL.notice, phrase(FLUTE, 0.03, 'G5 E5 C5:4')],
  resume: [LEVEL.notice, phrase(FLUTE, 0.03, 'C5 E5 G5:4')],
  letter: [LEVEL.soft - 1, phrase(PLUCK, 0.012, 'C6')],
  hint: [LEVEL.notice, sparkle(phrase(BELL, 0.045, 'D5 A5 D6:5'))],
  // The hint's rising fifth, carried on up to where it resolves.
  idea: [LEVEL.main - 2, sparkle(phrase(BELL, 0.04, 'D5 A5 D6 E6 F#6+A6:10'))],
  // Shorter than the 50 ms between ticks, so that they never pile up.
  tally: [LEVEL.faint - 1, sweep({ wave: 'square', from: 1047, decay: 0.028, cutoff: 2500 })],
  'tally-end': [LEVEL.main - 2, sparkle(phrase(BELL, 0.03, 'G5 C6+E6:8'))],
};
