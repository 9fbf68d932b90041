import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BASS, BELL, FLUTE, HORN, PLUCK } from '../synth/instruments.ts';

type Part = 'bell' | 'flute' | 'drone' | 'arpeggio' | 'bass';

const drips: Section<Part> = {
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
};

const passage: Section<Part> = {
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
};

const adit: Section<Part> = {
  chords: 'Dm | Dm | Bb | A',
  lines: { bell: 'A5:4 r:12 | r:6 D6:4 r:6 | F5:4 r:8 Bb5:4 | r:4 E5:4 r:8', drone: '1+5:16', bass: drips.lines.bass },
};

const lake: Section<Part> = {
  chords: 'BbM7 | F | Gm7 | Dm | BbM7 | C | Asus | A',
  lines: {
    flute: `
      D5:12 F5:4 | C5:12 r:4 | Bb4:8 D5:4 F5:4 | A4:12 r:4
      D5:8 A5:8  | G5:8 E5:8 | D5:12 E5:4      | C#5:12 r:4`,
    bell: 'r:16 | r:10 A5 C6 F6 | r:16 | r:10 F5 A5 D6 | r:16 | r:16 | r:16 | r:10 E6 C#6 A5',
    drone: '1+3+5:16',
  },
};

const cart: Section<Part> = {
  chords: 'Dm | C | Bb | A | Dm | C | Gm | A7',
  lines: {
    bell: `
      A5 A5 F5 A5 D6:4 r:4 | G5 G5 E5 G5 C6:4 r:4 | F5 G5 F5 D5 Bb4 D5 F5 Bb5 | A5:6 E5 C#5:4 r:4
      A5 A5 F5 A5 D6:4 F6:4 | E6 D6 C6 G5 E5:4 r:4 | D6:3 Bb5:3 G5 D5:3 G5:3 Bb5 | A5:8 r:8`,
    arpeggio: '1 8 5 8 1 8 5 8',
    bass: '1 1 5 1 1 1 5 8',
  },
  drums: 'K.hhw.h.K.hhw.h. | K.hhw.h.K.hhS.T.',
};

const tiptoe: Section<Part> = {
  chords: drips.chords,
  lines: { flute: drips.lines.bell, bass: '1:3 r:5 5:3 r:5' },
  drums: '....w.......w..w',
};

const seam: Section<Part> = {
  ...passage,
  lines: {
    ...passage.lines,
    bell: 'r:12 G6 D6 | r:8 F6 D6 A5:4 | r:12 D6 Bb5 | r:12 C6 F6 | r:12 G6 D6 | r:16 | r:8 E6 D6 A5:4 | r:12 E6 C#6',
  },
};

const daylight: Section<Part> = {
  chords: 'Gm A7 | Dm',
  lines: {
    bell: 'Bb5:3 G5:3 D5 E5:3 G5:3 C#5 | D5:8 r:8',
    drone: '3+5:8 3+5:8 | 3+5:12 r:4',
    bass: '1:8 1:8 | 1:8 r:8',
  },
};

/** D minor: bells drip and echo over a prowling bass, then a flute finds its way through. */
export const mine: Tune<Part> = {
  beatsPerMinute: 100,
  voices: {
    bell: { instrument: BELL, decibels: 1, echo: -8, pan: -0.3 },
    flute: { instrument: FLUTE, decibels: -3, gate: 0.95, echo: -11, pan: 0.25 },
    drone: { instrument: HORN, decibels: -19, lowestRoot: 'F3', gate: 1, pan: -0.5 },
    arpeggio: { instrument: PLUCK, decibels: -10, lowestRoot: 'G3', echo: -8, pan: 0.6 },
    bass: { instrument: BASS, decibels: -1, lowestRoot: 'D2', gate: 0.7 },
  },
  drumDecibels: 1,
  sections: [adit, drips, passage, lake, tiptoe, cart, seam, daylight, BREATH],
};
