import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BASS, GLASS, MARIMBA, PAD, PAN_PIPE } from '../synth/instruments.ts';

type Part = 'pipe' | 'solo' | 'gong' | 'marimba' | 'drone' | 'bass';

const PATTER = '1:3 5:3 8 r 5 8:1 5:1 3';
const HAND_DRUMS = 'T.....b...T.b... | T.....b...T.b.bb';

const CALL = `
  G4 Bb4 D5:8 C5 D5 | F5:6 D5 C5:4 r:4 | Bb4 C5 D5:4 G5:6 F5  | E5:4 C5:8 r:4
  D5 F5 G5:8 Bb5:4  | A5:6 F5 C5:4 r:4 | E5:4 C5 D5 C5:4 A4:4 | G4:12 r:4`;

const clearing: Section<Part> = { chords: 'Gm | Gm', lines: { marimba: PATTER, drone: '1+5:16' } };

const call: Section<Part> = {
  chords: 'Gm | F | Gm | C | Gm | F | C F | Gm',
  lines: { pipe: CALL, marimba: PATTER, bass: '1:6 r:4 1:6' },
  drums: 'T.........b..... | T.........b...b.',
};

const waterfall: Section<Part> = {
  chords: 'Bb | F | C | Gm | Bb | F | C | Dm',
  lines: {
    solo: `
      F5:1 G5:1 Bb5 F5 D5 F5:3 D5:3 Bb4 | C5:1 D5:1 F5 A5 F5 C5:4 r:4
      G5:3 E5:3 C5 E5 G5 C6:4           | Bb5:3 G5:3 D5 G5:4 r:4
      D6:1 C6:1 Bb5 F5 Bb5 D6:3 C6:3 Bb5 | A5:3 F5:3 C5 F5 A5 C6:4
      G5:1 A5:1 G5 E5 C5 E5:3 G5:3 E5   | D5:3 F5:3 A5 D5:4 r:4`,
    drone: '3+5:16',
    bass: '1:3 1:3 5 r 1 5:4',
  },
  drums: HAND_DRUMS,
};

const sanctum: Section<Part> = {
  chords: 'Gsus2 | EbM7 | Gsus2 | EbM7 | Cm | Gm | Eb | Dsus',
  lines: {
    gong: 'G3+D4:16 | r:8 Bb4:8 | G3+D4:16 | r:8 G4:8 | C4+G4:16 | r:8 D5:8 | Eb4+Bb4:16 | D4+A4:16',
    pipe: 'r:8 A4:4 D5:4 | D5:12 r:4 | r:8 A4:4 G5:4 | Eb5:6 D5:6 r:4 | r:4 C5:4 Eb5:4 G5:4 | Bb4:12 r:4 | G4:4 Bb4:4 Eb5:8 | D5:12 r:4',
    drone: '1+5:16',
  },
};

const procession: Section<Part> = {
  chords: call.chords,
  lines: {
    ...call.lines,
    solo: 'r:16 | r:10 A5:1 C6:1 A5 F5 | r:16 | r:10 G5:1 C6:1 G5 E5 | r:16 | r:10 C6:1 A5:1 F5 A5 | r:16 | r:8 D6 Bb5 G5:4',
    drone: '1+5:8 1+5:8',
    bass: waterfall.lines.bass,
  },
  drums: 'T..h..b.h.T.b.h. | T..h..b.h.T.b.bb',
};

const leaving: Section<Part> = {
  chords: 'Bb | F | C | Gm',
  lines: {
    pipe: 'F5:8 D5:8 | C5:12 r:4 | E5:6 D5 C5:8 | G4:8 r:8',
    marimba: '1:4 5:4 8:8',
    gong: 'r:16 | r:16 | r:16 | G3+D4:8 r:8',
  },
};

/** Pan pipes, marimba and hand drums in G Dorian. The drums stay outside the sanctum. */
export const temple: Tune<Part> = {
  beatsPerMinute: 76,
  voices: {
    pipe: { instrument: PAN_PIPE, decibels: -3, gate: 0.94, echo: -10, pan: -0.3 },
    solo: { instrument: MARIMBA, decibels: 1, echo: -11, pan: 0.35 },
    gong: { instrument: GLASS, decibels: -6, echo: -9, pan: 0.4 },
    marimba: { instrument: MARIMBA, decibels: -4, lowestRoot: 'F3', echo: -13, pan: 0.6 },
    drone: { instrument: PAD, decibels: -17, lowestRoot: 'D3', gate: 0.95, pan: -0.5 },
    bass: { instrument: BASS, decibels: -5, lowestRoot: 'E2', gate: 0.8 },
  },
  drumDecibels: 3,
  sections: [clearing, call, waterfall, sanctum, procession, leaving, BREATH],
};
