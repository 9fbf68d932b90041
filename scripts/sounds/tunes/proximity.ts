import type { Tune } from '../score/tune.ts';
import { BASS, BELL, FLUTE, HORN, PLUCK } from '../synth/instruments.ts';

/** A minor, slow and sparse, to think by: a bell asks, and a flute answers. */
export const proximity: Tune<'bell' | 'flute' | 'drone' | 'arpeggio' | 'bass'> = {
  beatsPerMinute: 84,
  voices: {
    bell: { instrument: BELL, decibels: 0, echo: -10 },
    flute: { instrument: FLUTE, decibels: -4, gate: 0.95, echo: -12 },
    drone: { instrument: HORN, decibels: -20, lowestRoot: 'E3', gate: 1 },
    arpeggio: { instrument: PLUCK, decibels: -9, lowestRoot: 'F3', echo: -10 },
    bass: { instrument: BASS, decibels: -3, lowestRoot: 'E2', gate: 0.9 },
  },
  drumDecibels: -4,
  sections: [
    {
      chords: 'Am | F | C | G | Am | Dm | Esus | E',
      lines: {
        bell: `
          E5:4 A5:4 B5 C6:6 | A5:6 G5 F5:8    | E5:4 G5:4 C6 B5 G5:4 | D5:10 r:6
          E5:4 A5:4 B5 C6:6 | D6:6 C6 A5:4 F5:4 | B5:6 A5 E5:8       | G#5:10 r:6`,
        drone: '3+5:16',
        arpeggio: '1 5 8 5 3 5 8 5',
        bass: '1:10 1 5:4',
      },
      drums: 'K.......w.....h. | K.....h.w.......',
    },
    {
      chords: 'F | G | Em | Am | Dm | C | F G | Am',
      lines: {
        flute: `
          C5:6 F5 A5:8      | B5:6 A5 G5:4 D5:4 | E5:6 G5 B5:8        | C6:4 B5:4 A5:6 r
          F5:6 A5 D6:6 C6   | G5:6 E5 C5:6 r    | F5:4 A5:4 G5:4 B4:4 | A4:12 r:4`,
        drone: '3+5:8 3+5:8',
        arpeggio: '1 3 5 8 r 5 3 5',
        bass: '1:6 5 1:8',
      },
      drums: 'K...h...w...h... | K...h.K.w...h.h.',
    },
  ],
};
