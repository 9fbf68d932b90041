import { DRUM_PANS, DRUMS } from '../synth/drums.ts';
import type { Signal } from '../synth/signal.ts';
import { chordAt, chordTone } from './harmony.ts';
import { parseLine, parsePitch, splitBars } from './notation.ts';
import type { Section, Tune, Voice } from './tune.ts';

export const GATE = 0.88;
export const ECHO_SIXTEENTHS = 3;

/** The second at which a sixteenth falls. */
export type Clock = (sixteenth: number) => number;

/** `at` is in seconds from the start of its section. */
export interface Note {
  readonly at: number;
  readonly pitch: number;
  readonly seconds: number;
  readonly decibels: number;
}

export interface Hit {
  readonly at: number;
  readonly signal: Signal;
  readonly pan: number;
}

export function clockOf({ beatsPerMinute, swing = 0.5 }: Tune): Clock {
  return (sixteenth) => {
    const eighths = (sixteenth % 4) / 2;
    const intoBeat = eighths <= 1 ? eighths * swing : swing + (eighths - 1) * (1 - swing);
    return ((Math.floor(sixteenth / 4) + intoBeat) * 60) / beatsPerMinute;
  };
}

export function notesOf(line: string, chords: string, voice: Voice, clock: Clock): Note[] {
  const { lowestRoot, gate = GATE } = voice;
  return parseLine(line, splitBars(chords).length).map(({ symbol, start, length }) => ({
    at: clock(start),
    pitch: lowestRoot ? chordTone(chordAt(chords, start), symbol, parsePitch(lowestRoot)) : parsePitch(symbol),
    seconds: (clock(start + length) - clock(start)) * gate,
    // Leaning on the beats keeps runs from sounding mechanical.
    decibels: voice.decibels - (start % 4 === 0 ? 0 : 1),
  }));
}

export function hitsOf({ chords, drums }: Section<string>, clock: Clock): Hit[] {
  if (drums === undefined) return [];
  const line = drums.replace(/[^|\s]/g, (letter) => `${letter === '.' ? 'r' : letter}:1 `);
  return parseLine(line, splitBars(chords).length).map(({ symbol, start }) => {
    const signal = DRUMS[symbol];
    if (signal === undefined) throw new Error(`"${symbol}" is not a drum.`);
    return { at: clock(start), signal, pan: DRUM_PANS[symbol] ?? 0 };
  });
}
