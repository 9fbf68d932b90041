import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BELL, FLUTE, GLASS, HARP, PAD } from '../synth/instruments.ts';

type Part = 'glass' | 'flute' | 'twinkle' | 'harp' | 'pad' | 'deep';

const ORBIT = '1 5 7 8 7 5 3 5';

const STAR = `
  A5:4 C6:4 E6:8 | D6:6 B5 G5:8       | G5:4 B5:4 D6:8 | C6:6 B5 A5:8
  F5:4 A5:4 C6:8 | B5:4 D6:4 G6:6 E6  | E6:8 C6:4 A5:4 | B5:12 r:4`;

const nightfall: Section<Part> = {
  chords: 'FM7 | G',
  lines: { pad: '1+5+7:16', twinkle: 'r:4 E6:4 r C6:6 | r:4 D6:4 r G6:6' },
};

const star: Section<Part> = {
  chords: 'FM7 | G | Em7 | Am | FM7 | G | Am7 | G',
  lines: { glass: STAR, pad: '3+5+7:16', deep: '1:16' },
};

const orrery: Section<Part> = {
  chords: 'Dm7 | Am7 | FM7 | CM7 | Dm7 | Em7 | FM7 | Gsus G',
  lines: {
    flute: `
      F5:8 E5:4 D5:4 | E5:12 r:4 | A4:4 C5:4 E5:4 F5:4 | G5:12 r:4
      A5:8 G5:4 F5:4 | G5:8 B4:8 | C5:4 E5:4 A5:8      | G5:12 r:4`,
    harp: ORBIT,
    deep: '1:16',
  },
};

const aurora: Section<Part> = {
  chords: 'AbM7 | Bb | CM7 | CM7 | AbM7 | Bb | Gsus | G',
  lines: {
    glass: 'C5:8 G5:8 | F5:8 D5:8 | E5:16 | r:16 | Eb5:8 C6:8 | Bb5:8 F5:8 | G5:16 | r:16',
    twinkle: 'r:16 | r:16 | r:8 G6 E6 B5 G5 | C6 E6 G6 B6 G6:8 | r:16 | r:16 | r:8 D6 C6 G5 D5 | G5 B5 D6 G6 D6:8',
    pad: '1+3+5:16',
  },
};

const allTheSky: Section<Part> = {
  chords: star.chords,
  lines: {
    ...star.lines,
    flute: 'C5:16 | B4:8 D5:8 | E5:16 | E5:8 C5:8 | A4:8 F5:8 | D5:16 | C5:8 E5:8 | D5:12 r:4',
    harp: ORBIT,
    pad: '3+5:16',
  },
};

const dawn: Section<Part> = { chords: 'CM7', lines: { glass: 'G5+C6:8 r:8', harp: '1 3 5 8:4 r:6', deep: '1:12 r:4' } };

/** Glass and harp over held chords in F Lydian, with no drums. */
export const observatory: Tune<Part> = {
  beatsPerMinute: 66,
  voices: {
    glass: { instrument: GLASS, decibels: -3, echo: -8, pan: 0.3 },
    flute: { instrument: FLUTE, decibels: -7, gate: 0.96, echo: -11, pan: -0.35 },
    twinkle: { instrument: BELL, decibels: -6, echo: -7, pan: -0.6 },
    harp: { instrument: HARP, decibels: -8, lowestRoot: 'F3', echo: -12, pan: 0.6 },
    pad: { instrument: PAD, decibels: -15, lowestRoot: 'E3', gate: 0.95, pan: -0.45 },
    deep: { instrument: PAD, decibels: -11, lowestRoot: 'E2', gate: 0.92 },
  },
  drumDecibels: 0,
  sections: [nightfall, star, orrery, aurora, allTheSky, dawn, BREATH],
};
