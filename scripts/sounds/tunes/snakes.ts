import type { Tune } from '../score/tune.ts';
import { BASS, FLUTE, PLUCK, REED } from '../synth/instruments.ts';

/** F major, in a shuffle: the tune climbs by rungs and slides back down, and then a charmer's pipe takes over. */
export const snakes: Tune<'reed' | 'pipe' | 'chop' | 'bass'> = {
  beatsPerMinute: 112,
  swing: 0.62,
  voices: {
    reed: { instrument: REED, decibels: -2, gate: 0.8, echo: -15 },
    pipe: { instrument: FLUTE, decibels: -1, gate: 0.95, echo: -12 },
    chop: { instrument: PLUCK, decibels: -9, lowestRoot: 'F3' },
    bass: { instrument: BASS, decibels: -2, lowestRoot: 'E2', gate: 0.6 },
  },
  drumDecibels: 0,
  sections: [
    {
      chords: 'F | Bb | F | C7 | F | Bb | F C7 | F',
      lines: {
        reed: `
          F4 A4 G4 Bb4 A4 C5 F5:4 | D5 F5 Bb5:4 A5 G5 F5:4 | A5 G#5 G5 F5 C5:4 A4:4 | Bb4 C5 E5 G5:6 r:4
          F4 A4 G4 Bb4 A4 C5 F5:4 | D5 F5 Bb5:4 C6 D6:6    | C6 A5 F5:4 G5 E5 C5:4  | F5:6 r:10`,
        chop: 'r:4 3+5 r:6 3+5 3+5',
        bass: '1:4 r:4 5:4 r:4 | 1:4 r:4 5:4 3:4',
      },
      drums: 'K...w.h.K...w.h. | K...w.h.K.K.w.w.',
    },
    {
      chords: 'Dm | A7 | Dm | A7 | Gm | Dm | G7 | C7',
      lines: {
        pipe: `
          A5:6 Bb5 A5 G#5 A5:4 | G5 F5 E5 F5 E5:4 C#5:4 | D5 E5 F5 G#5 A5:8    | Bb5 A5 G5 F5 E5:6 r
          G5:6 Bb5 D6:4 Bb5:4  | A5:6 F5 D5:6 r         | D5 F5 G5 B5:6 G5:4   | C6 Bb5 G5 E5 C5:4 r:4`,
        chop: 'r 5 3+5 r:4 5 3+8 r',
        bass: '1:6 1 5:4 1:4',
      },
      drums: 'K..T..w.K.T.w.h. | K..T..w.K.T.T.w.',
    },
  ],
};
