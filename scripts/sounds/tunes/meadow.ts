import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BASS, BELL, FLUTE, HORN, PLUCK, REED } from '../synth/instruments.ts';

type Part = 'lead' | 'flute' | 'bell' | 'counter' | 'strum' | 'bass';

const verse: Section<Part> = {
  chords: 'G | C | G | D | G | C | Am D | G',
  lines: {
    lead: `
      D5 r B4 D5 G5:4 D5 r      | E5 G5 r E5 C5:4 r E5
      D5 r B4 D5 G5 A5 B5 G5    | A5:4 F#5 D5:6 r:4
      D5 r B4 D5 G5:4 D5 r      | E5 G5 r A5 C6:4 G5 E5
      A5 E5 C5 E5 D5 F#5 A5 F#5 | G5:4 D5 G5:4 r:6`,
    bell: 'r:16 | r:16 | r:16 | r:10 A5 D6 A5 | r:16 | r:16 | r:16 | r:10 D6 B5 G5',
    strum: 'r:4 3+5+8:4 r:4 3+5+8 3+5',
    bass: '1:4 r:4 5:4 r 5 | 1:4 r 1 5:4 3:4',
  },
  drums: 'K...w.h.K...w.h. | K...w.h.K.K.w.o.',
};

const bridge: Section<Part> = {
  chords: 'C | D | Bm | Em | Am | G | A7 | D7',
  lines: {
    flute: `
      E5:6 G5 C6:6 B5       | A5:6 F#5 D5:6 E5
      F#5:6 A5 B5:4 F#5 D5  | G5:6 E5 B4:6 r
      C5 E5 A5:4 r A5 G5 E5 | B4 D5 G5:4 r G5 F#5 G5
      E5:4 C#5 E5 A5:4 G5:4 | F#5 r D5 r C5 r A4 C5`,
    strum: '1 5 7 5 3 5 7 5',
    bass: '1:4 3:4 5:4 3:4',
  },
  drums: 'K...h.h.s...h.h. | K...h.K.s...h.h. | K...h.h.s...h.h. | K...h.K.S.s.S.s.',
};

const reprise: Section<Part> = {
  ...verse,
  lines: {
    ...verse.lines,
    counter: `
      B4:8 G4:8 | G4:6 A4 G4:4 E4:4 | G4:8 B4:8  | F#4:6 A4 F#4:4 A4:4
      B4:8 G4:8 | C5:8 E4:4 G4:4    | A4:8 F#4:8 | B4:4 G4 B4:4 r:6`,
  },
  drums: 'K.h.S.h.K.h.S.h. | K.h.S.h.K.K.S.o.',
};

const gate: Section<Part> = {
  chords: 'G | C | G | D',
  lines: {
    bell: 'r:8 D6 B5 G5:4 | r:8 E6 C6 G5:4 | r:8 D6 B5 G5 B5 | A5:8 r:8',
    strum: '1 5 8 5 3 5 8 5',
    bass: '1:8 5:8',
  },
};

const brook: Section<Part> = {
  chords: 'Em | C | G | D | Em | C | Am | Dsus D',
  lines: {
    bell: `
      B5:4 G5 E5 B5:4 G5:4 | C6:4 G5 E5 C6:4 E6:4 | D6:6 B5 G5:4 B5:4 | A5:12 r:4
      B5:4 G5 E5 B5:4 E6:4 | E6:4 D6 C6 G5:8      | A5:4 C6:4 E6:4 C6:4 | D6:12 r:4`,
    counter: 'E4:16 | E4:8 G4:8 | G4:8 D4:8 | F#4:16 | G4:16 | G4:8 E4:8 | E4:16 | G4:8 F#4:8',
    bass: '1:12 5:4',
  },
  drums: '....w.......w...',
};

const fair: Section<Part> = {
  chords: 'C | G | D | G | C | G Em | A7 | D',
  lines: {
    lead: `
      G5 G5 E5 G5 C6:4 r:4 | B5 B5 G5 B5 D6:4 r:4   | A5 B5 A5 F#5 D5 E5 F#5 A5 | G5:4 B5:4 G5:4 r:4
      G5 G5 E5 G5 C6:4 r:4 | D6 B5 G5 B5 E5:4 G5:4 | A5 G5 E5 C#5 E5 G5 A5 G5  | F#5:4 A5:4 D5:4 r:4`,
    bell: 'r:12 E6 C6 | r:12 D6 B5 | r:16 | r:12 B5 D6 | r:12 E6 C6 | r:16 | r:16 | r:12 A5 D6',
    strum: 'r 3+5 r 3+5 r 3+5 r 5+8',
    bass: '1:4 5:4 8:4 5:4',
  },
  drums: 'K.h.S.h.K.h.S.hh | K.h.S.h.K.K.S.o.',
};

const whistled: Section<Part> = {
  chords: verse.chords,
  lines: { flute: verse.lines.lead, strum: '1 5 8 5 3 5 8 5' },
  drums: '....h.......h.h.',
};

const brookInFlood: Section<Part> = {
  chords: brook.chords,
  lines: {
    ...brook.lines,
    bell: undefined,
    flute: brook.lines.bell,
    strum: bridge.lines.strum,
    bass: bridge.lines.bass,
  },
  drums: bridge.drums,
};

const home: Section<Part> = {
  chords: 'C D | G',
  lines: { flute: 'E5 G5 C6:4 A5 F#5 D5:4 | G5:12 r:4', bell: 'r:16 | r:4 B5 D6 G6:8', bass: '1:8 1:8 | 1:12 r:4' },
};

/** A skipping shuffle in G major. */
export const meadow: Tune<Part> = {
  beatsPerMinute: 135,
  swing: 0.63,
  voices: {
    lead: { instrument: REED, decibels: 0, gate: 0.72, echo: -15, pan: -0.15 },
    flute: { instrument: FLUTE, decibels: -2, gate: 0.95, echo: -12, pan: 0.25 },
    bell: { instrument: BELL, decibels: -4, echo: -10, pan: 0.55 },
    counter: { instrument: HORN, decibels: -11, pan: 0.5 },
    strum: { instrument: PLUCK, decibels: -8, lowestRoot: 'F3', pan: -0.6 },
    bass: { instrument: BASS, decibels: -2, lowestRoot: 'E2', gate: 0.7 },
  },
  drumDecibels: 1,
  sections: [gate, verse, bridge, reprise, brook, whistled, fair, brookInFlood, reprise, home, BREATH],
};
