import type { Instrument } from '../synth/instruments.ts';
import type { Echo } from '../synth/signal.ts';

export interface Voice {
  readonly instrument: Instrument;
  readonly decibels: number;
  /** Set for an accompaniment, which is written in chord degrees: the lowest note that a root may be. */
  readonly lowestRoot?: string;
  /** The share of its written length for which a note is held. */
  readonly gate?: number;
  /** The level of an echo a dotted eighth later. */
  readonly echo?: Echo['decibels'];
  /** From -1, left, to 1, right. Only a tune played in stereo heeds it. */
  readonly pan?: number;
}

export interface Section<Name extends string> {
  /** Sets the section's length. Shorter lines repeat to fill it. */
  readonly chords: string;
  readonly lines: Readonly<Partial<Record<Name, string>>>;
  /** One letter of the kit, or a dot, for each sixteenth. */
  readonly drums?: string;
}

export interface Tune<Name extends string = string> {
  readonly beatsPerMinute: number;
  /** Where the off-beat eighth falls in its beat: 1/2 is straight, 2/3 a full shuffle. */
  readonly swing?: number;
  readonly voices: Readonly<Record<Name, Voice>>;
  readonly drumDecibels: number;
  readonly sections: readonly Section<Name>[];
}

/** A bar of rest. A streamed tune ends with one, since an audio element may leave a gap as it loops. */
export const BREATH: Section<never> = { chords: 'C', lines: {} };
