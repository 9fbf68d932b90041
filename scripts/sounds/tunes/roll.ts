import type { Section, Tune } from '../score/tune.ts';
import { BASS, BELL, BRASS, FLUTE, HORN, PLUCK } from '../synth/instruments.ts';

type Part = 'lead' | 'flute' | 'bell' | 'counter' | 'wheel' | 'bass';

/** Sixteenths that go round and round, as the ball does. */
const WHEEL = '1:1 3:1 5:1 8:1 5:1 3:1 1:1 3:1 5:1 8:1 5:1 3:1 1:1 5:1 8:1 5:1';

const verse: Section<Part> = {
  chords: 'D | C | G | D | D | C | G A | D',
  lines: {
    lead: `
      A4 D5 F#5:3 A5:3 F#5 D5:4 | G5:3 E5:3 C5 E5:4 r G5
      B5:3 A5:3 G5 D5 E5 G5 B5  | A5:6 F#5 A5:4 r:4
      A4 D5 F#5:3 A5:3 B5 A5:4  | C6:3 B5:3 G5 E5:4 r G5
      B5:3 G5:3 D5 E5:3 A5:3 C#5 | D5:6 r:10`,
    bell: 'r:16 | r:16 | r:16 | r:12 D6 A5 | r:16 | r:16 | r:16 | r:8 A5 D6 F#6 D6',
    wheel: WHEEL,
    bass: '1 1 8 1 1 8 5 8',
  },
  drums: 'K.h.S.h.K.h.S.h. | K.h.S.h.K.K.S.o.',
};

const glide: Section<Part> = {
  chords: 'Bm | G | D | A | Bm | G | Em | Asus A',
  lines: {
    flute: `
      F#5:6 B5:6 A5:4 | G5:6 D5:6 E5:4  | F#5:6 A5:6 D6:4 | C#6:6 B5 A5:6 r
      F#5:6 B5:6 C#6:4 | D6:6 B5:6 G5:4 | E5:4 G5:4 B5:4 G5:4 | A5:8 E5 F#5 G5 E5`,
    wheel: '1 5 8 5 3 5 8 5',
    bass: '1:6 1:6 5:4',
  },
  drums: 'K.h...K.s.h...h. | K.h...K.s.h...h. | K.h...K.s.h...h. | K.h...K.S.s.TTSS',
};

const climb: Section<Part> = {
  chords: 'G | A | Bb | C',
  lines: {
    lead: `
      G4 B4 D5:3 G5:3 r D5:4  | A4 C#5 E5:3 A5:3 r E5:4
      Bb4 D5 F5:3 Bb5:3 r F5:4 | C5 E5 G5 C6 G5 E5 G5 E5`,
    counter: 'D4:16 | E4:16 | F4:16 | G4:16',
    wheel: WHEEL,
    bass: '1 8 1 8 1 8 1 8',
  },
  drums: 'K.h.K.h.K.h.K.o. | K.h.K.h.K.h.K.o. | K.s.K.s.K.s.K.s. | K.s.K.s.SsSsSSSS',
};

const reprise: Section<Part> = {
  ...verse,
  lines: {
    ...verse.lines,
    counter: 'F#4:8 A4:8 | G4:8 E4:8 | G4:8 B4:8 | A4:8 F#4:8 | F#4:8 A4:8 | G4:8 C5:8 | B4:8 A4:8 | F#4:6 r:10',
  },
  drums: 'K.hhS.h.K.hhS.h. | K.hhS.h.K.K.S.o.',
};

/** A gallop in D major. */
export const roll: Tune<Part> = {
  beatsPerMinute: 150,
  voices: {
    lead: { instrument: BRASS, decibels: 0, gate: 0.78, echo: -18 },
    flute: { instrument: FLUTE, decibels: -2, gate: 0.95, echo: -15 },
    bell: { instrument: BELL, decibels: -7 },
    counter: { instrument: HORN, decibels: -11 },
    wheel: { instrument: PLUCK, decibels: -8, lowestRoot: 'G3' },
    bass: { instrument: BASS, decibels: -3, lowestRoot: 'E2', gate: 0.65 },
  },
  drumDecibels: 0,
  sections: [verse, glide, climb, reprise],
};
