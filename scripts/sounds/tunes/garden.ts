import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BELL, GLASS, HARP, MUSIC_BOX, PAD, PAN_PIPE } from '../synth/instruments.ts';
import { octaveUp, QUESTION } from './pip.ts';

type Part = 'pipe' | 'pip' | 'glass' | 'firefly' | 'harp' | 'pad' | 'deep';

const ROCKING = '1 5 8:4 5 8 5:4';

const LULLABY = `
  E4:4 G4 A4 B4:8   | C5:4 B4 G4 E4:8 | D4:4 G4 A4 B4:4 D5:4 | A4:12 r:4
  C5:6 B4 A4:4 E5:4 | B4:6 A4 G4:4 E4:4`;

const dusk: Section<Part> = {
  chords: 'Em | Em',
  lines: { harp: ROCKING, deep: '1:16', firefly: 'r:16 | r:6 B5 E6:4 r:4' },
};

const lullaby: Section<Part> = {
  chords: 'Em | C | G | D | Am | Em | C | Bm',
  lines: { pipe: `${LULLABY} | G4:4 E4 G4 C5:4 G4:4 | F#4:12 r:4`, harp: ROCKING, deep: '1:16' },
};

const waiting: Section<Part> = {
  chords: 'Em7 | Bm7 | CM7 | Dsus D',
  lines: { pip: octaveUp(QUESTION), pad: '1+5:16' },
};

const fireflies: Section<Part> = {
  chords: 'Am | D | G | C | Am | Bm | C | Dsus D',
  lines: {
    glass: `
      E5:6 C5 A4:8      | F#5:6 D5 A4:8      | B4:4 D5:4 A5:4 G5:4 | E5:12 r:4
      E5:6 C5 A4:4 C5:4 | D5:6 B4 F#4:4 B4:4 | C5:4 E5:4 G5:4 E5:4 | D5:12 r:4`,
    firefly: 'r:10 E6 A6:4 | r:12 D6:4 | r:16 | r:6 G6 E6 C6 G6:4 | r:16 | r:16 | r:16 | r:8 A6 F#6 D6:4',
    pad: '3+5:8 3+5:8',
    deep: '1:16',
  },
};

const moonrise: Section<Part> = {
  chords: 'Em | C | G | D | Am | Em | Am Bm | Em',
  lines: {
    pipe: `${LULLABY} | A4:4 C5 A4 F#4:4 D4:4 | E4:12 r:4`,
    glass: 'r:8 G5:8 | E5:8 G5:8 | r:8 G5:8 | F#5:4 E5:4 D5:8 | E5:16 | G5:8 B4:8 | E5:8 D5:8 | B4:12 r:4',
    harp: ROCKING,
    deep: '1:8 1:8',
  },
};

const stillWaiting: Section<Part> = {
  chords: waiting.chords,
  lines: { pip: waiting.lines.pip, harp: '1:4 5:4 8:8', deep: '1:16' },
};

const footsteps: Section<Part> = {
  chords: 'CM7 | Esus2',
  lines: { pipe: 'D5:4 B4:8 r:4 | r:16', pip: 'r:16 | B5:8 r:8', harp: '1 5 8:8 r:4', deep: '1:12 r:4' },
};

/** A lullaby in E minor. Pip's music box asks its question twice, and only the first two notes of the answer come. */
export const garden: Tune<Part> = {
  beatsPerMinute: 62,
  voices: {
    pipe: { instrument: PAN_PIPE, decibels: -5, gate: 0.95, echo: -11, pan: -0.3 },
    pip: { instrument: MUSIC_BOX, decibels: -3, echo: -10, pan: 0.25 },
    glass: { instrument: GLASS, decibels: -5, echo: -9, pan: 0.35 },
    firefly: { instrument: BELL, decibels: -11, echo: -7, pan: -0.65 },
    harp: { instrument: HARP, decibels: -7, lowestRoot: 'A2', echo: -13, pan: 0.55 },
    pad: { instrument: PAD, decibels: -15, lowestRoot: 'E3', gate: 0.92, pan: -0.45 },
    deep: { instrument: PAD, decibels: -13, lowestRoot: 'E2', gate: 0.88 },
  },
  drumDecibels: 0,
  sections: [dusk, lullaby, waiting, fireflies, moonrise, stillWaiting, footsteps, BREATH],
};
