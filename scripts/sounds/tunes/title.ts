import type { Tune } from '../score/tune.ts';
import { BASS, BRASS, HORN, PLUCK } from '../synth/instruments.ts';

/** The main theme, in C major: a call that climbs the chord like a ladder. The jingles quote it. */
export const title: Tune<'lead' | 'counter' | 'arpeggio' | 'bass'> = {
  beatsPerMinute: 125,
  voices: {
    lead: { instrument: BRASS, decibels: 0, echo: -14 },
    counter: { instrument: HORN, decibels: -9 },
    arpeggio: { instrument: PLUCK, decibels: -9, lowestRoot: 'G3', echo: -12 },
    bass: { instrument: BASS, decibels: -2, lowestRoot: 'E2', gate: 0.8 },
  },
  drumDecibels: 3,
  sections: [
    {
      chords: 'C | F | C | G | C | F | C G | C',
      lines: {
        lead: `
          G4:3 C5:1 E5 G5:6 E5 G5   | A5:3 G5:1 F5 A5 C6:6 A5
          G5:3 E5:3 C5 E5:3 G5:3 E5 | D5:6 E5 D5:4 r:4
          G4:3 C5:1 E5 G5:6 E5 G5   | A5:3 G5:1 F5 A5 C6:4 D6:4
          E6:3 C6:3 G5 D6:3 B5:3 G5 | C6:10 r C5 D5`,
        counter: `
          E4:16     | F4:8 A4:8 | G4:8 E4:8 | G4:8 B4 A4 G4 F4
          E4:8 G4:8 | C5:8 A4:8 | G4:8 B4:8 | C5:3 G4:3 E4 G4:4 r:4`,
        arpeggio: 'r 3+5 r 3+5 r 3+5 8:1 5:1 3+5',
        bass: '1:3 1:1 r 1 5:4 1 5',
      },
      drums: 'K.h.S.h.K.K.S.h. | K.h.S.h.K.K.S.hs | K.h.S.h.K.K.S.h. | K.h.S.h.K.SsS.T.',
    },
    {
      chords: 'Am | Em | F | C | Dm | Ab Bb | C | G7',
      lines: {
        lead: `
          E5:6 A5 A5:4 G5 E5        | G5:6 E5 B4:4 r B4
          C5:6 F5 A5:4 G5 F5        | G5:6 E5 C5:4 D5 E5
          F5:3 E5:3 D5 F5:3 G5:3 A5 | Ab5:3 Eb5:3 Ab5 Bb5:3 F5:3 Bb5
          C6:8 G5:4 E5:4            | F5:3 D5:3 B4 G4:4 r:4`,
        counter: `
          C5:16 | B4:8 G4:8 | A4:8 C5:8 | E4:8 G4:8
          A4:16 | C5:8 D5:8 | E5:8 C5:8 | B4:6 G4 F4:4 D4:4`,
        arpeggio: '1:1 3:1 5:1 7:1 5:1 3:1 5:1 7:1 1:1 3:1 5:1 7:1 5:1 3:1 5:1 3:1',
        bass: '1:4 r 1 1 8 5 1',
      },
      drums: 'K.h.h.h.S.h.K.o. | K.h.h.K.S.h.h.o. | K.h.S.h.K.K.S.h. | K..K..S.K.ssSsSS',
    },
  ],
};
