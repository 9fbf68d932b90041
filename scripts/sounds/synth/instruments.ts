import { SAMPLE_RATE, type Signal, toSamples } from './signal.ts';

const TABLE_SIZE = 4096;
const HIGHEST_PARTIAL_HERTZ = 10_000;
const VIBRATO_HERTZ = 5.5;
/** Short notes stay steady; only held ones sing. */
const VIBRATO_DELAY_SECONDS = 0.18;

/** The strength of each harmonic, counted from 1. */
type Spectrum = (harmonic: number) => number;

export interface Instrument {
  readonly spectrum: Spectrum;
  readonly cutoff: number;
  /** Times are in seconds. The level sinks toward `sustain` with the time constant `decay`. */
  readonly attack: number;
  readonly decay: number;
  readonly sustain: number;
  readonly release: number;
  /** Depth in semitones. */
  readonly vibrato?: number;
}

function pulse(duty: number): Spectrum {
  return (harmonic) => Math.sin(Math.PI * harmonic * duty) / harmonic;
}

function partials(...strengths: readonly number[]): Spectrum {
  return (harmonic) => strengths[harmonic - 1] ?? 0;
}

const SUNG = { attack: 0.006, decay: 0.15, sustain: 0.65, release: 0.06, vibrato: 0.18 };
const STRUCK = { attack: 0.003, sustain: 0 };

export const BRASS: Instrument = { ...SUNG, spectrum: pulse(0.25), cutoff: 2800 };
export const REED: Instrument = { ...SUNG, spectrum: pulse(0.5), cutoff: 2600, sustain: 0.5 };
export const FLUTE: Instrument = { ...SUNG, spectrum: partials(1, 0.2, 0.16, 0.03, 0.04), cutoff: 4000, attack: 0.02 };
export const HORN: Instrument = { ...SUNG, spectrum: pulse(0.35), cutoff: 1300, attack: 0.03, sustain: 0.85 };
export const PLUCK: Instrument = { ...STRUCK, spectrum: pulse(0.18), cutoff: 2000, decay: 0.09, release: 0.05 };
export const BLIP: Instrument = { ...STRUCK, spectrum: pulse(0.5), cutoff: 2400, decay: 0.1, release: 0.03 };
export const BELL: Instrument = {
  ...STRUCK,
  spectrum: partials(1, 0.15, 0.05, 0.18),
  cutoff: 5000,
  decay: 0.18,
  release: 0.25,
};
export const SQUEEZEBOX: Instrument = {
  ...SUNG,
  spectrum: pulse(0.3),
  cutoff: 1700,
  attack: 0.05,
  sustain: 0.8,
  release: 0.12,
  vibrato: 0.1,
};
export const PAN_PIPE: Instrument = {
  ...SUNG,
  spectrum: partials(1, 0.03, 0.2, 0, 0.05),
  cutoff: 3000,
  attack: 0.06,
  release: 0.18,
};
export const PAD: Instrument = {
  spectrum: partials(1, 0.4, 0.18, 0.1, 0.04),
  cutoff: 1100,
  attack: 0.6,
  decay: 1,
  sustain: 0.9,
  release: 0.9,
};
export const HARP: Instrument = {
  ...STRUCK,
  spectrum: partials(1, 0.45, 0.2, 0.1, 0.04),
  cutoff: 2200,
  decay: 0.35,
  release: 0.4,
};
export const MARIMBA: Instrument = {
  ...STRUCK,
  spectrum: partials(1, 0, 0.04, 0.22),
  cutoff: 3000,
  decay: 0.14,
  release: 0.2,
};
export const GLASS: Instrument = {
  ...STRUCK,
  spectrum: partials(1, 0.08, 0.12),
  cutoff: 5000,
  attack: 0.012,
  decay: 0.7,
  release: 0.7,
};
/** Pip's voice in the tunes. */
export const MUSIC_BOX: Instrument = {
  ...STRUCK,
  spectrum: partials(1, 0.3, 0.04, 0.1, 0, 0.04),
  cutoff: 4500,
  decay: 0.45,
  release: 0.5,
};
/** A triangle with added low harmonics, so that laptop speakers still carry the line. */
export const BASS: Instrument = {
  spectrum: partials(1, 0.35, 0.25, 0.08, 0.08, 0.02, 0.03),
  cutoff: 1200,
  attack: 0.005,
  decay: 0.15,
  sustain: 0.6,
  release: 0.03,
};

/** One cycle at an RMS of 1. Summing harmonics keeps it band-limited, so high notes do not alias. */
function waveTable({ spectrum, cutoff }: Instrument, hertz: number): Signal {
  const strengths = Array.from(
    { length: Math.floor(HIGHEST_PARTIAL_HERTZ / hertz) },
    (_, i) => spectrum(i + 1) / Math.hypot(1, (((i + 1) * hertz) / cutoff) ** 2),
  );
  const scale = Math.SQRT2 / Math.hypot(...strengths);
  return new Float32Array(TABLE_SIZE).map((_, at) => {
    const angle = (2 * Math.PI * at) / TABLE_SIZE;
    return scale * strengths.reduce((sum, strength, i) => sum + strength * Math.sin((i + 1) * angle), 0);
  });
}

const waveTables = new Map<Instrument, Map<number, Signal>>();

function keptWaveTable(instrument: Instrument, hertz: number): Signal {
  const tables = waveTables.get(instrument) ?? new Map<number, Signal>();
  const table = tables.get(hertz) ?? waveTable(instrument, hertz);
  waveTables.set(instrument, tables.set(hertz, table));
  return table;
}

/** `pitch` is a MIDI note number. The release rings on past `seconds`. */
export function playNote(instrument: Instrument, pitch: number, seconds: number): Signal {
  const { attack, decay, sustain, release, vibrato = 0 } = instrument;
  const hertz = 440 * 2 ** ((pitch - 69) / 12);
  const table = keptWaveTable(instrument, hertz);
  let phase = 0;
  return new Float32Array(toSamples(seconds + release)).map((_, i) => {
    const time = i / SAMPLE_RATE;
    const swell = Math.min(1, Math.max(0, time / VIBRATO_DELAY_SECONDS - 1));
    const bend = vibrato * swell * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time);
    phase = (phase + (hertz * 2 ** (bend / 12)) / SAMPLE_RATE) % 1;
    const held = Math.min(1, time / attack) * (sustain + (1 - sustain) * Math.exp(-time / decay));
    const letGo = Math.min(1, 1 - (time - seconds) / release) ** 2;
    return (table[Math.floor(phase * TABLE_SIZE)] ?? 0) * held * letGo;
  });
}
