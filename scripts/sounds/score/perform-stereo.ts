import { playNote } from '../synth/instruments.ts';
import type { Signal } from '../synth/signal.ts';
import { add, addEchoes, addPanned, type Stereo, silence } from '../synth/stereo.ts';
import { BAR, splitBars } from './notation.ts';
import { clockOf, ECHO_SIXTEENTHS, hitsOf, notesOf } from './parts.ts';
import type { Tune } from './tune.ts';

/** Exactly the written length, so the tune must end in a rest. */
export function performInStereo(tune: Tune): Stereo {
  const clock = clockOf(tune);
  let sixteenths = 0;
  const entries = tune.sections.map((section) => {
    const start = clock(sixteenths);
    sixteenths += splitBars(section.chords).length * BAR;
    return { section, start };
  });
  const result = silence(clock(sixteenths));
  const dry = new Float32Array(result[0].length);

  for (const [name, voice] of Object.entries(tune.voices)) {
    const { instrument, pan = 0, echo } = voice;
    // Most notes come many times over.
    const played = new Map<string, Signal>();
    dry.fill(0);
    for (const { section, start } of entries) {
      const line = section.lines[name];
      if (line === undefined) continue;
      for (const { at, pitch, seconds, decibels } of notesOf(line, section.chords, voice, clock)) {
        const key = `${pitch} ${seconds.toFixed(4)}`;
        const note = played.get(key) ?? playNote(instrument, pitch, seconds);
        played.set(key, note);
        add(dry, note, start + at, 10 ** (decibels / 20));
      }
    }
    addPanned(result, dry, 0, pan);
    if (echo !== undefined) addEchoes(result, dry, pan, { seconds: clock(ECHO_SIXTEENTHS), decibels: echo });
  }

  for (const { section, start } of entries) {
    for (const { at, signal, pan } of hitsOf(section, clock))
      addPanned(result, signal, start + at, pan, tune.drumDecibels);
  }
  return result;
}
