import { DRUMS } from '../synth/drums.ts';
import { type Instrument, playNote } from '../synth/instruments.ts';
import { type Cue, echo, gain, mix, type Signal, sequence } from '../synth/signal.ts';
import { chordAt, chordTone } from './harmony.ts';
import { BAR, parseLine, parsePitch, parseSteps, splitBars } from './notation.ts';
import type { Section, Tune, Voice } from './tune.ts';

const GATE = 0.88;

/** The second at which a sixteenth falls. */
type Clock = (sixteenth: number) => number;

function clockOf({ beatsPerMinute, swing = 0.5 }: Tune): Clock {
  return (sixteenth) => {
    const eighths = (sixteenth % 4) / 2;
    const intoBeat = eighths <= 1 ? eighths * swing : swing + (eighths - 1) * (1 - swing);
    return ((Math.floor(sixteenth / 4) + intoBeat) * 60) / beatsPerMinute;
  };
}

function playLine(line: string, chords: string, voice: Voice, clock: Clock): Signal {
  const { instrument, lowestRoot, gate = GATE } = voice;
  const cues = parseLine(line, splitBars(chords).length).map(({ symbol, start, length }): Cue => {
    const pitch = lowestRoot ? chordTone(chordAt(chords, start), symbol, parsePitch(lowestRoot)) : parsePitch(symbol);
    const note = playNote(instrument, pitch, (clock(start + length) - clock(start)) * gate);
    // Leaning on the beats keeps runs from sounding mechanical.
    return [clock(start), gain(note, voice.decibels - (start % 4 === 0 ? 0 : 1))];
  });
  const dry = sequence(cues);
  return voice.echo === undefined ? dry : echo(dry, { seconds: clock(3), decibels: voice.echo });
}

function playDrums(pattern: string, barCount: number, clock: Clock): Signal {
  const line = pattern.replace(/[^|\s]/g, (letter) => `${letter === '.' ? 'r' : letter}:1 `);
  return sequence(
    parseLine(line, barCount).map(({ symbol, start }) => {
      const drum = DRUMS[symbol];
      if (drum === undefined) throw new Error(`"${symbol}" is not a drum.`);
      return [clock(start), drum];
    }),
  );
}

function playSection({ chords, lines, drums }: Section<string>, tune: Tune, clock: Clock): Signal {
  const parts = Object.entries(tune.voices).flatMap(([name, voice]) => {
    const line = lines[name];
    return line === undefined ? [] : [playLine(line, chords, voice, clock)];
  });
  return mix(...parts, gain(playDrums(drums, splitBars(chords).length, clock), tune.drumDecibels));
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
