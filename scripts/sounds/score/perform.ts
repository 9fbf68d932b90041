import { type Instrument, playNote } from '../synth/instruments.ts';
import { type Cue, echo, gain, mix, type Signal, sequence } from '../synth/signal.ts';
import { BAR, parsePitch, parseSteps, splitBars } from './notation.ts';
import { type Clock, clockOf, ECHO_SIXTEENTHS, GATE, hitsOf, notesOf } from './parts.ts';
import type { Section, Tune, Voice } from './tune.ts';

function playLine(line: string, chords: string, voice: Voice, clock: Clock): Signal {
  const dry = sequence(
    notesOf(line, chords, voice, clock).map(({ at, pitch, seconds, decibels }) => [
      at,
      gain(playNote(voice.instrument, pitch, seconds), decibels),
    ]),
  );
  return voice.echo === undefined ? dry : echo(dry, { seconds: clock(ECHO_SIXTEENTHS), decibels: voice.echo });
}

function playSection(section: Section<string>, tune: Tune, clock: Clock): Signal {
  const parts = Object.entries(tune.voices).flatMap(([name, voice]) => {
    const line = section.lines[name];
    return line === undefined ? [] : [playLine(line, section.chords, voice, clock)];
  });
  const drums = sequence(hitsOf(section, clock).map(({ at, signal }) => [at, signal]));
  return mix(...parts, gain(drums, tune.drumDecibels));
}

/** `seconds` is the written length; the signal rings on past it. */
export function perform(tune: Tune): { signal: Signal; seconds: number } {
  const clock = clockOf(tune);
  const cues: Cue[] = [];
  let sixteenths = 0;
  for (const section of tune.sections) {
    cues.push([clock(sixteenths), playSection(section, tune, clock)]);
    sixteenths += splitBars(section.chords).length * BAR;
  }
  return { signal: sequence(cues), seconds: clock(sixteenths) };
}

/** A few notes outside any bar, for effects. A sixteenth lasts `unit` seconds. */
export function phrase(instrument: Instrument, unit: number, notes: string, decibels = 0): Signal {
  const cues = parseSteps(notes).steps.map(
    ({ symbol, start, length }): Cue => [start * unit, playNote(instrument, parsePitch(symbol), length * unit * GATE)],
  );
  return gain(sequence(cues), decibels);
}
