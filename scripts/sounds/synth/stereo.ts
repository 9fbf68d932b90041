import { type Echo, SAMPLE_RATE, type Signal, toSamples } from './signal.ts';

export type Stereo = readonly [left: Signal, right: Signal];

const ECHO_DULLING = 1 - Math.exp((-2 * Math.PI * 3000) / SAMPLE_RATE);
/** Keeps a dying echo out of the subnormal numbers, which are many times slower. */
const FLOOR = 1e-18;

export function silence(seconds: number): Stereo {
  return [new Float32Array(toSamples(seconds)), new Float32Array(toSamples(seconds))];
}

/** Adds to `target`. Whatever runs past its end is lost. */
export function add(target: Signal, source: Signal, at: number, factor: number): void {
  const start = toSamples(at);
  const length = Math.min(source.length, target.length - start);
  for (let i = 0; i < length; i++) target[start + i] = (target[start + i] ?? 0) + (source[i] ?? 0) * factor;
}

/** `pan` runs from -1, left, to 1, right, at an even power. */
export function addPanned([left, right]: Stereo, source: Signal, at: number, pan: number, decibels = 0): void {
  const [angle, factor] = [((pan + 1) * Math.PI) / 4, 10 ** (decibels / 20)];
  add(left, source, at, Math.cos(angle) * factor);
  add(right, source, at, Math.sin(angle) * factor);
}

/** Adds repeats that cross from side to side, the first of them opposite `pan`. */
export function addEchoes([left, right]: Stereo, source: Signal, pan: number, { seconds, decibels }: Echo): void {
  const [far, near] = pan > 0 ? [left, right] : [right, left];
  const [delay, factor] = [toSamples(seconds), 10 ** (decibels / 20)];
  const [outward, back] = [new Float32Array(delay), new Float32Array(delay)];
  let dulledOutward = 0;
  let dulledBack = 0;
  for (let i = 0, slot = 0; i < source.length; i++, slot = slot + 1 < delay ? slot + 1 : 0) {
    dulledOutward += ECHO_DULLING * ((outward[slot] ?? 0) * factor - dulledOutward);
    dulledBack += ECHO_DULLING * ((back[slot] ?? 0) * factor - dulledBack);
    outward[slot] = (source[i] ?? 0) + dulledBack + FLOOR;
    back[slot] = dulledOutward;
    far[i] = (far[i] ?? 0) + dulledOutward;
    near[i] = (near[i] ?? 0) + dulledBack;
  }
}
