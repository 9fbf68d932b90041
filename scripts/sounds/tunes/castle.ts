import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BASS, BELL, BRASS, FLUTE, HORN, PLUCK } from '../synth/instruments.ts';

type Part = 'lead' | 'flute' | 'bell' | 'counter' | 'arpeggio' | 'bass';

const charge: Section<Part> = {
  chords: 'Am | Am | F | G | Am | C | F G | Am',
  lines: {
    lead: `
      A4:3 A4:1 E5:6 D5 C5 D5   | E5:4 A5:8 G5 E5
      F5:6 E5 F5 A5:4 F5        | G5:6 D5 B4:4 G4:4
      A4:3 A4:1 E5:6 D5 C5 D5   | E5:4 G5:4 C6:6 B5
      A5:3 G5:3 F5 G5:3 A5:3 B5 | A5:12 r:4`,
    arpeggio: '3+5:3 3+5:3 3+5 r 3+5 5+8 3+5',
    bass: '1 1:1 1:1 1 1:1 1:1 1 1:1 1:1 5 8',
  },
  drums: 'K.h.S.h.K.K.S.h. | K.h.S.h.K.K.S.hh | K.h.S.h.K.K.S.h. | K.h.S.h.K.SsT.T.',
};

const RUNNING = '1:1 5:1 8:1 5:1 3:1 5:1 8:1 5:1 1:1 5:1 8:1 5:1 3:1 5:1 8:1 5:1';

const answer: Section<Part> = {
  ...charge,
  lines: {
    ...charge.lines,
    counter: `
      E4:8 A4:8 | C5:6 B4 C5:4 A4:4 | A4:8 C5:8 | B4:8 D4:4 B3:4
      E4:8 A4:8 | G4:4 C5:4 E5:8    | C5:8 D5:8 | C5:4 A4 B4 C5 D5 E5:4`,
    arpeggio: RUNNING,
  },
};

const ramparts: Section<Part> = {
  chords: 'F | G | C | Am | Dm | F | Esus | E',
  lines: {
    lead: `
      A5:6 F5 A5:4 C6:4      | B5:6 G5 D5:4 B5:4
      C6:3 B5:3 C6 G5:4 E5:4 | A5:12 G5 E5
      F5:6 D5 F5:4 A5:4      | C6:6 A5 C6:4 D6:4
      E6:8 B5:4 A5:4         | G#5:6 E5 B4:4 G#4:4`,
    counter: `
      C5:16 | D5:8 B4:8 | E5:8 C5:8 | C5:4 E5:4 C5:4 A4:4
      A4:16 | A4:8 F5:8 | B4:16     | B4:8 E4:8`,
    arpeggio: RUNNING,
    bass: '1 8 1 8 1 8 5 8',
  },
  drums: 'K.o.S.h.K.o.S.h. | K.o.S.h.K.o.S.hs | K.o.S.h.K.o.S.h. | K.h.S.ssS.ssSsTT',
};

const drawbridge: Section<Part> = {
  chords: 'Am | Am | F | E',
  lines: { counter: 'A3:12 E4:4 | A4:16 | A4:8 C5:8 | B4:16', bass: charge.lines.bass },
  drums: 'K.......K....... | K.......K.....T. | K...T...K...T... | K...T...S.ssS.TT',
};

const courtyard: Section<Part> = {
  chords: 'Dm | Am | E | Am | Dm | C | F | E',
  lines: {
    flute: `
      F5:8 E5:4 D5:4 | E5:8 A4:8      | B4:6 C5 D5:4 E5:4 | C5:12 r:4
      F5:8 G5:4 A5:4 | G5:8 E5:4 C5:4 | A5:6 G5 F5:4 C5:4 | E5:12 r:4`,
    arpeggio: '1 5 8 5 3 5 8 5',
    bass: '1:16',
  },
};

const stairs: Section<Part> = {
  chords: 'Am | G | F | E | Am | G | Dm | E7',
  lines: {
    bell: `
      A5 C6 E6 C6 A5:4 r:4 | G5 B5 D6 B5 G5:4 r:4 | F5 A5 C6 A5 F5 A5 C6 D6 | B5:8 G#5:4 E5:4
      A5 C6 E6 C6 A5:4 E6:4 | D6 B5 G5 B5 D6:8    | F6 E6 D6 A5 F5 A5 D6 F6 | E6:8 D6:4 B5:4`,
    counter: 'r:8 E4:4 A4:4 | r:8 D4:4 G4:4 | F4:16 | E4:16 | r:8 C5:8 | B4:16 | A4:16 | G#4:16',
    bass: '1 r 1 r 1 r 5 8',
  },
  drums: 'K...h...K...h.h. | K...h...K...T.T.',
};

const muster: Section<Part> = {
  chords: courtyard.chords,
  lines: {
    lead: courtyard.lines.flute,
    bell: 'r:16 | r:8 C6 E6 A6:4 | r:16 | r:8 E6 C6 A5:4',
    arpeggio: RUNNING,
    bass: ramparts.lines.bass,
  },
  drums: 'K.h.s.h.K.h.s.h. | K.h.s.h.K.s.S.ss',
};

const farOff: Section<Part> = {
  chords: charge.chords,
  lines: { flute: charge.lines.lead, counter: answer.lines.counter, bass: '1:8 5:8' },
  drums: 'T.......T.....T.',
};

const halt: Section<Part> = {
  chords: 'F G | Am',
  lines: {
    lead: 'A5:3 G5:3 F5 G5:3 A5:3 B5 | A5:12 r:4',
    counter: 'C5:8 D5:8 | E5:12 r:4',
    bass: '1:8 1:8 | 1:12 r:4',
  },
  drums: 'K.....S.K.....S. | K...............',
};

/** A gallop in A minor that breaks into the major on the ramparts, and slows to a walk in the courtyard. */
export const castle: Tune<Part> = {
  beatsPerMinute: 150,
  voices: {
    lead: { instrument: BRASS, decibels: 0, echo: -12, pan: -0.15 },
    flute: { instrument: FLUTE, decibels: -3, gate: 0.95, echo: -11, pan: 0.25 },
    bell: { instrument: BELL, decibels: -2, echo: -9, pan: -0.45 },
    counter: { instrument: HORN, decibels: -9, pan: 0.55 },
    arpeggio: { instrument: PLUCK, decibels: -10, lowestRoot: 'E3', pan: -0.6 },
    bass: { instrument: BASS, decibels: -2, lowestRoot: 'E2', gate: 0.68 },
  },
  drumDecibels: 3,
  sections: [drawbridge, charge, answer, ramparts, courtyard, stairs, muster, farOff, answer, ramparts, halt, BREATH],
};
