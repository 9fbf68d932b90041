import type { Tune } from '../score/tune.ts';
import { BASS, BELL, FLUTE, HORN, PLUCK } from '../synth/instruments.ts';

/** D minor: bells drip and echo over a prowling bass, then a flute finds its way through. */
export const mine: Tune<'bell' | 'flute' | 'drone' | 'arpeggio' | 'bass'> = {
  beatsPerMinute: 100,
  voices: {
    bell: { instrument: BELL, decibels: 1, echo: -9 },
    flute: { instrument: FLUTE, decibels: -3, gate: 0.95, echo: -11 },
    drone: { instrument: HORN, decibels: -19, lowestRoot: 'F3', gate: 1 },
    arpeggio: { instrument: PLUCK, decibels: -10, lowestRoot: 'G3', echo: -8 },
    bass: { instrument: BASS, decibels: -1, lowestRoot: 'D2', gate: 0.7 },
  },
  drumDecibels: 1,
  sections: [
    {
      chords: 'Dm | Dm | Bb | A | Dm | F | Gm A7 | Dm',
      lines: {
        bell: `
          D5:3 F5:3 A5:4 r G#5:1 A5:3 | F5:3 E5:3 D5:4 r:6
          D5:3 F5:3 Bb5:4 r A5:1 F5:3 | E5:6 C#5 A4:4 r:4
          D5:3 F5:3 A5:4 r G#5:1 A5:3 | C6:3 A5:3 F5:4 r G5 A5
          Bb5:3 G5:3 D5 E5:3 G5:3 C#5 | D5:8 r:8`,
        drone: '3+5:8 3+5:8',
        arpeggio: 'r 5 r:6 1 r 5 | r 5 r:6 8:1 5:1 3 1',
        bass: '1:3 1:1 r 8:1 r:1 r 5 8:1 5:1 3 | 1:3 1:1 r 5 1:3 1:1 r 5',
      },
      drums: 'K.h.w.hK..K.w.h. | K.h.w.hK..K.w.hh | K.h.w.hK..K.w.h. | K.h.w.hK..K.wT.T',
    },
    {
      chords: 'Gm | Dm | Bb | F | Gm | Eb | Asus | A7',
      lines: {
        flute: `
          G5:6 A5 Bb5:4 D6:4 | A5:10 G5 F5:4
          F5:6 G5 F5:4 D5:4  | C5:6 F5 A5:6 r
          G5:6 A5 Bb5:4 D6:4 | Eb6:6 D6 Bb5:4 G5:4
          A5:8 D5:4 E5:4     | C#5:6 E5 A4:4 r:4`,
        drone: '3+5:16',
        arpeggio: '1 5 7 5 3 5 7:1 5:1 3',
        bass: '1:3 1:1 r 8:1 r:1 r 1 5 8',
      },
      drums: 'K.h.S.hK..K.S.hh | K.h.S.hK.sK.S.o. | K.h.S.hK..K.S.hh | K.h.S.hK..T.T.Ts',
    },
  ],
};
