export const SAMPLE_RATE = 44_100;

/** Mono samples, full scale being ±1. */
export type Signal = Float32Array;

/** A signal and the second at which it comes in. */
export type Cue = readonly [seconds: number, signal: Signal];

export interface Echo {
  readonly seconds: number;
  /** Each repeat's level against the one before, in decibels. */
  readonly decibels: number;
}

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function gain(signal: Signal, decibels: number): Signal {
  const factor = 10 ** (decibels / 20);
  return signal.map((sample) => sample * factor);
}

function addInto(target: Signal, source: Signal, start: number): void {
  for (let i = 0; i < source.length; i++) {
    const at = (start + i) % target.length;
    target[at] = (target[at] ?? 0) + (source[i] ?? 0);
  }
}

export function sequence(cues: readonly Cue[]): Signal {
  const ends = cues.map(([seconds, signal]) => toSamples(seconds) + signal.length);
  const result = new Float32Array(Math.max(0, ...ends));
  for (const [seconds, signal] of cues) addInto(result, signal, toSamples(seconds));
  return result;
}

export function mix(...signals: readonly Signal[]): Signal {
  return sequence(signals.map((signal) => [0, signal]));
}

/** Folds whatever rings past `length` onto the start, where the next time round a loop would have it. */
export function wrap(signal: Signal, length: number): Signal {
  const loop = new Float32Array(length);
  addInto(loop, signal, 0);
  return loop;
}

/** A one-pole filter. The result is longer than the input, so that the filter can settle. */
export function lowPass(signal: Signal, hertz: number): Signal {
  const rate = 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE);
  const result = new Float32Array(signal.length + toSamples(1 / hertz));
  let level = 0;
  for (let i = 0; i < result.length; i++) {
    level += rate * ((signal[i] ?? 0) - level);
    result[i] = level;
  }
  return result;
}

export function highPass(signal: Signal, hertz: number): Signal {
  const result = lowPass(signal, hertz);
  for (let i = 0; i < result.length; i++) result[i] = (signal[i] ?? 0) - (result[i] ?? 0);
  return result;
}

/** Each repeat is duller than the last, which keeps it behind the next note. */
export function echo(signal: Signal, { seconds, decibels }: Echo): Signal {
  const cues: Cue[] = [[0, signal]];
  let repeat = signal;
  for (let count = 1; count * decibels > -45; count++) {
    repeat = gain(lowPass(repeat, 3000), decibels);
    cues.push([count * seconds, repeat]);
  }
  return sequence(cues);
}

/** Ramps both ends to zero, since a step there is heard as a click. */
export function fade(signal: Signal, inSeconds: number, outSeconds: number): Signal {
  const rise = toSamples(inSeconds);
  const fall = toSamples(outSeconds);
  return signal.map((sample, i) => sample * Math.min(1, i / rise, (signal.length - 1 - i) / fall));
}

export function reverse(signal: Signal): Signal {
  return signal.toReversed();
}
