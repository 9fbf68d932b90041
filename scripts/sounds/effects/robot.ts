import { mix, type Signal, sequence } from '../synth/signal.ts';
import { sweep } from '../synth/sweep.ts';
import { type Effects, LEVEL, sparkle } from './effect.ts';

/** One syllable of its voice: a whistle with a little buzz in it, which slides as speech does. */
function beep(from: number, to: number, seconds: number, tremble = 0): Signal {
  const shape = { from, to, attack: 0.008, hold: seconds * 0.6, decay: seconds * 0.4 };
  const wobble = { hertz: 13, depth: tremble };
  return mix(
    sweep({ ...shape, wobble, wave: 'sine' }),
    sweep({ ...shape, wobble, wave: 'square', cutoff: 2400, decibels: -14 }),
  );
}

function clink(hertz: number, decibels = 0): Signal {
  return mix(
    sweep({ wave: 'triangle', from: hertz, to: hertz * 0.85, decay: 0.035, decibels }),
    sweep({ wave: 'sine', from: hertz * 2.76, decay: 0.05, decibels: decibels - 9 }),
  );
}

// Its voice rises when it is glad or asks, and sinks when it is sorry. Its body is tin.
export const robotEffects: Effects = {
  'robot-step': [LEVEL.constant - 2, clink(720)],
  'robot-hop': [LEVEL.soft, beep(620, 1240, 0.1)],
  'robot-fall': [LEVEL.soft, beep(1500, 760, 0.2, 0.04)],
  'robot-land': [
    LEVEL.soft + 1,
    sequence([
      [0, mix(clink(420), sweep({ wave: 'sine', from: 190, to: 80, decay: 0.09 }))],
      [0.08, clink(560, -9)],
    ]),
  ],
  'robot-pushed': [
    LEVEL.soft,
    sequence([
      [0, beep(1050, 880, 0.05)],
      [0.07, beep(880, 1180, 0.09)],
    ]),
  ],
  'robot-carry': [LEVEL.soft - 1, beep(520, 390, 0.11, 0.05)],
  'robot-call': [
    LEVEL.soft,
    sequence([
      [0, beep(1175, 1245, 0.13)],
      [0.19, beep(988, 900, 0.3, 0.02)],
    ]),
  ],
  'robot-glad': [
    LEVEL.soft + 1,
    sparkle(
      sequence([
        [0, beep(784, 880, 0.05)],
        [0.07, beep(1047, 1175, 0.05)],
        [0.14, beep(1319, 1760, 0.11)],
      ]),
    ),
  ],
  'robot-smash': [
    LEVEL.main - 1,
    sequence([
      [0, sweep({ wave: 'noise', from: 900, to: 150, decay: 0.16, cutoff: 4500 })],
      [0.03, clink(900, -2)],
      [0.12, clink(640, -5)],
      [0.2, beep(900, 130, 0.6, 0.07)],
      [0.3, clink(1040, -10)],
    ]),
  ],
  'robot-lost': [
    LEVEL.notice,
    sequence([
      [0, sweep({ wave: 'sine', from: 1500, to: 330, hold: 0.15, decay: 0.6, wobble: { hertz: 13, depth: 0.04 } })],
      [0.85, clink(420, -14)],
    ]),
  ],
  'door-waits': [
    LEVEL.notice - 1,
    sequence([
      [0, sweep({ wave: 'triangle', from: 294, hold: 0.05, decay: 0.06 })],
      [0.13, sweep({ wave: 'triangle', from: 294, to: 392, hold: 0.08, decay: 0.12 })],
    ]),
  ],
};
