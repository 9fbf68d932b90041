import { BREATH, type Section, type Tune } from '../score/tune.ts';
import { BASS, BELL, FLUTE, HARP, HORN, SQUEEZEBOX } from '../synth/instruments.ts';

type Part = 'squeezebox' | 'whistle' | 'buoy' | 'horn' | 'harp' | 'bass';

const ROCKING = '1 5 8 5 3 5 8 5';
const SURF = 'z............... | ................';

const SHANTY = `
  A4:4 D5:6 E5 F#5:4  | G5:6 F#5 D5:4 B4:4 | A4:4 D5:4 F#5:4 A5:4 | E5:12 r:4
  F#5:6 E5 D5:4 B4:4  | D5:6 E5 G5:4 B4:4  | A4:4 F#5:4 E5:6 C#5  | D5:12 r:4`;

const tide: Section<Part> = {
  chords: 'D | G | D | Asus A',
  lines: { harp: ROCKING, buoy: 'A5:8 r:8 | r:16 | A5:4 F#5:4 r:8 | r:16' },
  drums: SURF,
};

const shanty: Section<Part> = {
  chords: 'D | G | D | A | Bm | G | D A | D',
  lines: { squeezebox: SHANTY, harp: ROCKING, bass: '1:8 5:8' },
};

const offing: Section<Part> = {
  chords: 'G | D | Em | Bm | G | D | C | A',
  lines: {
    whistle: `
      B5:8 A5 G5 D5:4 | F#5:6 G5 A5:8 | G5:6 F#5 E5:4 B5:4 | F#5:12 r:4
      B5:6 C#6 D6:8   | A5:6 F#5 D5:8 | E5:4 G5:4 C6:6 B5  | A5:12 r:4`,
    harp: 'r:4 3+5:4 r:4 5+8 3',
    bass: '1:6 1 5:8',
  },
  drums: 'K.....h.w.....h.',
};

const allHands: Section<Part> = {
  chords: shanty.chords,
  lines: {
    ...shanty.lines,
    horn: 'F#4:16 | G4:8 D4:8 | F#4:8 A4:8 | A4:4 G4:4 E4:8 | D4:8 F#4:8 | G4:16 | F#4:8 G4:8 | F#4:12 r:4',
  },
  drums: 'K...w.h.K...w.h. | K...w.h.K.K.w.o.',
};

const fog: Section<Part> = {
  chords: 'Bm | F#m | G | D | Em | Bm | G | Asus A',
  lines: {
    horn: 'B3:8 D4:4 F#4:4 | C#4:12 r:4 | B3:4 D4:4 G4:6 A4 | F#4:12 r:4 | G4:8 F#4:4 E4:4 | D4:8 F#4:8 | G4:6 A4 B4:8 | A4:12 r:4',
    buoy: 'r:16 | r:8 C#6:4 A5:4 | r:16 | r:8 D6:4 A5:4 | r:16 | r:8 D6:4 B5:4 | r:16 | r:8 E6:4 C#6:4',
    harp: '1:4 5:4 8:8',
  },
  drums: SURF,
};

const homeward: Section<Part> = {
  chords: shanty.chords,
  lines: {
    whistle: SHANTY,
    buoy: 'r:16 | r:16 | r:16 | r:8 C#6 E6 A5:4 | r:16 | r:16 | r:16 | r:8 F#6 D6 A5:4',
    harp: ROCKING,
    bass: '1:8 5:4 3:4',
  },
  drums: '....h.......h.h.',
};

const moored: Section<Part> = {
  chords: 'D',
  lines: { harp: '1 3 5 8:10', bass: '1:12 r:4' },
  drums: 'z...............',
};

/** A slow, rocking shanty in D major, with surf and a bell buoy. */
export const harbour: Tune<Part> = {
  beatsPerMinute: 84,
  swing: 2 / 3,
  voices: {
    squeezebox: { instrument: SQUEEZEBOX, decibels: -3, gate: 0.94, echo: -16, pan: -0.25 },
    whistle: { instrument: FLUTE, decibels: -3, gate: 0.95, echo: -12, pan: 0.25 },
    buoy: { instrument: BELL, decibels: -5, echo: -8, pan: -0.6 },
    horn: { instrument: HORN, decibels: -7, gate: 0.96, pan: -0.45 },
    harp: { instrument: HARP, decibels: -6, lowestRoot: 'F3', echo: -14, pan: 0.55 },
    bass: { instrument: BASS, decibels: -4, lowestRoot: 'D2' },
  },
  drumDecibels: -2,
  sections: [tide, shanty, offing, allHands, fog, homeward, moored, BREATH],
};
