import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BASS, BELL, FLUTE, HARP, MARIMBA, MUSIC_BOX, PAD } from '../synth/instruments.ts';
import { octaveUp, THEME } from './pip.ts';

type Part = 'flute' | 'pip' | 'wood' | 'bird' | 'harp' | 'pad' | 'bass';

const SWAYING = '1 5 8 5 1 5 8 5';
const STEPS = '1:6 r 1:6 r';

/** The garden's lullaby, awake and in the major. */
const WAKING = `
  G4:4 B4 C5 D5:8   | E5:4 D5 C5 G4:8 | G4:4 B4 D5 G5:4 E5:4 | D5:12 r:4
  E5:6 D5 C5:4 G5:4 | D5:6 C5 B4:4 G4:4`;

const breeze: Section<Part> = {
  chords: 'G | Gsus2',
  lines: { harp: SWAYING, bird: 'r:16 | r:4 D6:1 E6:1 D6 A6:4 r:4' },
};

const waking: Section<Part> = {
  chords: 'G | C | Em | D | C | G | Am | Dsus D',
  lines: { flute: `${WAKING} | A4:4 C5 D5 E5:4 C5:4 | A4:12 r:4`, harp: SWAYING, bass: STEPS },
};

const boughs: Section<Part> = {
  chords: 'C | D | Bm | Em | C | G | F | Dsus D',
  lines: {
    wood: `
      E5 G5 E5 C5 G4:4 C5:4 | D5 F#5 D5 A4 D5:4 r:4 | D5 F#5 D5 B4 F#4:4 B4:4 | G4 B4 E5:4 G5:4 r:4
      G5 A5 G5 E5 C5:4 E5:4 | D5 E5 D5 B4 G4:4 r:4  | A4 C5 F5:4 A5:4 F5:4    | G5:4 D5:4 F#5:4 r:4`,
    bird: 'r:16 | r:12 A6:1 F#6:1 A6 | r:16 | r:12 B6:1 G6:1 E6 | r:16 | r:12 G6:1 D6:1 G6 | r:16 | r:16',
    pad: '3+5:8 3+5:8',
    bass: STEPS,
  },
};

const highUp: Section<Part> = {
  chords: 'Em | C | G | D | Em | C | Am | Dsus D',
  lines: {
    flute: 'B4:8 G5:8 | E5:12 r:4 | D5:8 B4:4 G4:4 | A4:12 r:4 | G4:4 B4:4 E5:8 | G5:8 E5:8 | C5:8 E5:8 | D5:12 r:4',
    pip: 'r:16 | r:8 G5:4 E5:4 | r:16 | r:8 A5:4 F#5:4 | r:16 | r:16 | r:16 | r:8 D6:4 A5:4',
    harp: '1:4 5:4 8:8',
    pad: '1+5:16',
  },
};

const inLeaf: Section<Part> = {
  chords: 'G | C | Em | D | C | G | Am D | G',
  lines: {
    ...waking.lines,
    flute: `${WAKING} | C5:4 E5 C5 A4:4 F#4:4 | G4:12 r:4`,
    wood: 'r:10 G5 B5 G5 | r:10 E5 G5 E5 | r:16 | r:6 A4 D5 F#5 A5:4 | r:16 | r:16 | r:16 | r:6 B4 D5 G5 B5:4',
  },
};

const together: Section<Part> = {
  chords: 'G | G D | Em C | D | G | Em7 | Am D | G',
  lines: { pip: octaveUp(THEME), flute: THEME, harp: SWAYING, bass: STEPS },
};

const petals: Section<Part> = {
  chords: 'C | G',
  lines: { pip: 'G5 C6 E6:8 r:4 | D6:4 B5:4 G5:4 r:4', harp: '1 5 8:8 r:4', pad: '1+5:12 r:4' },
};

/** Flute, harp and birds in G, with an easy swing. At last Pip and Ricky play the whole theme together. */
export const treetop: Tune<Part> = {
  beatsPerMinute: 82,
  swing: 0.58,
  voices: {
    flute: { instrument: FLUTE, decibels: -6, gate: 0.93, echo: -12, pan: -0.35 },
    pip: { instrument: MUSIC_BOX, decibels: -5, echo: -11, pan: 0.35 },
    wood: { instrument: MARIMBA, decibels: -1, echo: -12, pan: 0.3 },
    bird: { instrument: BELL, decibels: -13, echo: -9, pan: -0.7 },
    harp: { instrument: HARP, decibels: -9, lowestRoot: 'C3', echo: -14, pan: 0.6 },
    pad: { instrument: PAD, decibels: -17, lowestRoot: 'E3', gate: 0.9, pan: -0.5 },
    bass: { instrument: BASS, decibels: -9, lowestRoot: 'E2', gate: 0.85 },
  },
  drumDecibels: 0,
  sections: [breeze, waking, boughs, highUp, inLeaf, together, petals, BREATH],
};
