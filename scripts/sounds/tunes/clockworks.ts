import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BASS, BELL, GLASS, PAD, PLUCK, REED } from '../synth/instruments.ts';

type Part = 'musicBox' | 'reed' | 'chime' | 'cogs' | 'hum' | 'bass';

const TICK_TOCK = 't...w...t...w...';
const WHIRRING = 't.h.w.h.t.h.w.hh | t.h.w.h.t.hhw.T.';
/** Three notes against four beats, like wheels of different sizes. */
const MESHING = '1 5 8 1 5 8 1 5 | 8 1 5 8 1 5 8 5';

const THEME = `
  E5 G5 B5 G5 E6:4 B5:4  | C6 B5 A5 C6 E5:8    | D5 F#5 A5 F#5 D6:4 A5:4 | B5 A5 G5 B5 D5:8
  C5 E5 G5 E5 C6:4 E6:4  | C6:4 A5:4 E5:4 A5:4 | B5 A5 G5 F#5 D#5:4 F#5:4 | E5:8 r:8`;

const winding: Section<Part> = { chords: 'Em | Em | C | B7', lines: { cogs: MESHING }, drums: TICK_TOCK };

const escapement: Section<Part> = {
  chords: 'Em | Am | D | G | C | Am | B7 | Em',
  lines: { musicBox: THEME, bass: '1 r:6 5 r:6' },
  drums: TICK_TOCK,
};

const train: Section<Part> = {
  chords: escapement.chords,
  lines: {
    musicBox: THEME,
    reed: 'r:8 G4 r B4 r | r:8 C5 B4 A4 r | r:8 F#4 r A4 r | r:8 B4 A4 G4 r | E4:8 G4:8 | A4:8 C5:8 | B4:8 A4:8 | G4 r B4 r E4 r:6',
    cogs: MESHING,
    bass: '1 r 5 r 8 r 5 r',
  },
  drums: WHIRRING,
};

const automaton: Section<Part> = {
  chords: 'G | D | Em | Bm | C | G | Am | B7',
  lines: {
    reed: `
      D5 r D5 r B4 C5 D5:4 | A4 r A4 r F#4 G4 A4:4 | G4 B4 E5 r E5 D5 B4:4 | D5:6 B4 F#4:4 r:4
      E5 r E5 r C5 D5 E5:4 | G5 r D5 r B4:4 G4:4   | A4 C5 E5 r A5:4 E5:4  | D#5:6 F#5 B4:4 r:4`,
    cogs: 'r 3+5 r 3+5 r 3+5 r 5+8',
    bass: '1 r 3 r 5 r 3 r',
  },
  drums: TICK_TOCK,
};

/** The ticking stops for the hour. */
const belfry: Section<Part> = {
  chords: 'CM7 | G | Am7 | Em | CM7 | D | Bsus | B',
  lines: {
    chime: `
      E5:4 C5:4 D5:4 G4:4 | G4:4 D5:4 B4:8 | C5:4 E5:4 A5:4 G5:4 | E5:12 r:4
      G5:4 E5:4 B5:4 G5:4 | F#5:4 D5:4 A4:8 | B4:8 E5:8          | D#5:12 r:4`,
    hum: '1+5+7:16',
  },
};

const inStep: Section<Part> = {
  chords: automaton.chords,
  lines: {
    ...automaton.lines,
    musicBox:
      'r:12 G6 D6 | r:12 F#6 D6 | B5:8 G5:8 | r:8 B5 D6 F#6:4 | r:12 G6 E6 | D6:8 B5:8 | C6:8 E6:8 | r:8 F#6 D#6 B5:4',
    cogs: MESHING,
    hum: '3+5:16',
  },
  drums: WHIRRING,
};

const runningDown: Section<Part> = {
  chords: 'Em | B7 | Em',
  lines: { musicBox: 'E5 G5 B5 G5 E6:4 B5:4 | A5:4 F#5:6 D#5:6 | E5:8 r:8', hum: '1+5:16 | 1+5:16 | 1+5:8 r:8' },
  drums: 't...w...t...w... | t.....w.......t. | ................',
};

/** A music box in E minor, over a tick on one side and a tock on the other. */
export const clockworks: Tune<Part> = {
  beatsPerMinute: 92,
  voices: {
    musicBox: { instrument: BELL, decibels: 0, echo: -12, pan: 0.3 },
    reed: { instrument: REED, decibels: -4, gate: 0.7, echo: -15, pan: -0.35 },
    chime: { instrument: GLASS, decibels: -5, echo: -9, pan: -0.2 },
    cogs: { instrument: PLUCK, decibels: -5, lowestRoot: 'E3', echo: -13, pan: -0.6 },
    hum: { instrument: PAD, decibels: -19, lowestRoot: 'E3', gate: 0.95, pan: 0.45 },
    bass: { instrument: BASS, decibels: -3, lowestRoot: 'E2' },
  },
  drumDecibels: 2,
  sections: [winding, escapement, train, automaton, belfry, inStep, runningDown, BREATH],
};
