import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BASS, FLUTE, GLASS, HARP, MARIMBA, MUSIC_BOX, PAD } from '../synth/instruments.ts';
import { ANSWER, FOUR_BARS_OF_REST, octaveUp, QUESTION } from './pip.ts';

type Part = 'glass' | 'flute' | 'pip' | 'drips' | 'harp' | 'pad' | 'bass';

const DRIPS = '1:3 5:3 8:4 5 3:4';
const STROLL = '1:8 r:4 5:4';

const FIRST_LIGHT = `
  F#5:3 E5:3 D5 A4:4 D5:4  | E5:6 C#5 A4:8 | F#5:3 E5:3 D5 B4:4 F#5:4 | G5:4 A5:4 D5:4 r:4
  A5:3 G5:3 F#5 D5:4 F#5:4 | E5:6 C#5 A4:4 C#5:4`;

const dew: Section<Part> = { chords: 'D | Dsus2', lines: { drips: DRIPS, pad: '1+5:16' } };

const firstLight: Section<Part> = {
  chords: 'D | A | Bm | G | D | F#m | G | Asus A',
  lines: { glass: `${FIRST_LIGHT} | B4:4 D5 E5 G5:4 D5:4 | E5:12 r:4`, drips: DRIPS, bass: STROLL },
};

const unfurling: Section<Part> = {
  chords: 'Bm | F#m | G | D | Em | Bm | C | Dsus D',
  lines: {
    flute: `
      r:4 F#4 A4 B4:4 D5:4 | C#5:8 A4:8  | r:4 G4 B4 D5:4 E5:4 | F#5:12 r:4
      G5:6 F#5 E5:4 B4:4   | D5:8 F#4:8 | G4:4 C5:4 E5:6 C5   | A4:12 r:4`,
    harp: '1 5 8 5 3 5 8 5',
    bass: '1:12 r:4',
  },
};

const comingBack: Section<Part> = {
  chords: 'G | G D | Em C | D | G | Em7 | Am D | G',
  lines: {
    pip: `${octaveUp(QUESTION)} | r:12 B5:4 | r:16 | r:16 | r:4 G5 B5 D6:8`,
    flute: `${FOUR_BARS_OF_REST} | ${ANSWER}`,
    pad: '1+5:8 1+5:8',
    harp: '1:4 5:4 1:4 5:4',
  },
};

const panes: Section<Part> = {
  chords: 'Em7 | F#m7 | G | Asus A',
  lines: { glass: 'r:4 B4:4 E5:8 | r:4 C#5:4 F#5:8 | r:4 D5:4 G5:8 | A5:8 E5:8', drips: DRIPS, pad: '1+5:16' },
};

const sunrise: Section<Part> = {
  chords: 'D | A | Bm | G | D | F#m | G A | D',
  lines: {
    glass: `${FIRST_LIGHT} | B4:4 D5 G5 E5:4 C#5:4 | D5:12 r:4`,
    flute: 'A4:8 F#4:8 | E4:12 r:4 | F#4:8 B4:8 | B4:12 r:4 | F#4:8 A4:8 | A4:8 F#4:8 | G4:8 A4:8 | F#4:12 r:4',
    drips: DRIPS,
    bass: '1:6 r 1:6 r',
  },
};

const warmth: Section<Part> = {
  chords: 'G | D',
  lines: { pip: 'D6:4 B5:8 r:4 | A5:8 r:8', harp: '1 5 8:8 r:4', pad: '1+5:12 r:4' },
};

/** Glass over dripping water, in D. Pip asks its question, and Ricky's flute comes back with the answer. */
export const glasshouse: Tune<Part> = {
  beatsPerMinute: 72,
  voices: {
    glass: { instrument: GLASS, decibels: -3, echo: -10, pan: 0.3 },
    flute: { instrument: FLUTE, decibels: -7, gate: 0.95, echo: -12, pan: -0.4 },
    pip: { instrument: MUSIC_BOX, decibels: -3, echo: -10, pan: 0.25 },
    drips: { instrument: MARIMBA, decibels: -5, lowestRoot: 'F3', echo: -11, pan: -0.6 },
    harp: { instrument: HARP, decibels: -8, lowestRoot: 'C3', echo: -13, pan: 0.6 },
    pad: { instrument: PAD, decibels: -16, lowestRoot: 'D3', gate: 0.9, pan: -0.3 },
    bass: { instrument: BASS, decibels: -9, lowestRoot: 'E2', gate: 0.85 },
  },
  drumDecibels: 0,
  sections: [dew, firstLight, unfurling, comingBack, panes, sunrise, warmth, BREATH],
};
