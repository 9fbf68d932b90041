import { jsfxr } from 'jsfxr';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { gain, lowPass, SAMPLE_RATE, type Signal } from './signal.ts';

// At its default duty, jsfxr's "sawtooth" is a triangle.
const WAVE_TYPES = { square: 0, triangle: 1, sine: 2, noise: 3 } as const;
const NOISE_SEED = 20;

/** One gliding, dying tone or burst of noise, in hertz and seconds. */
export interface Sweep {
  readonly wave: keyof typeof WAVE_TYPES;
  readonly from: number;
  readonly to?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly decay: number;
  /** The depth is a fraction of the pitch. */
  readonly wobble?: { readonly hertz: number; readonly depth: number };
  readonly cutoff?: number;
  readonly decibels?: number;
}

/** jsfxr draws its noise from Math.random and takes no seed. */
function withSeededRandom<Result>(run: () => Result): Result {
  const original = Math.random;
  const generator = xoroshiro128plus(NOISE_SEED);
  Math.random = (): number => uniformFloat64(generator);
  try {
    return run();
  } finally {
    Math.random = original;
  }
}

/** Turns real units into the positions of jsfxr's sliders. */
function toSliders({ wave, from, to = from, attack = 0.002, hold = 0.002, decay, wobble }: Sweep): object {
  const duration = (seconds: number): number => Math.sqrt((seconds * SAMPLE_RATE) / 100_000);
  const periodRatio = (from / to) ** (1 / ((attack + hold + decay) * SAMPLE_RATE));
  return {
    wave_type: WAVE_TYPES[wave],
    p_env_attack: duration(attack),
    p_env_sustain: duration(hold),
    p_env_decay: duration(decay),
    p_base_freq: Math.sqrt((from * 100) / (8 * SAMPLE_RATE) - 0.001),
    p_freq_ramp: Math.cbrt((1 - periodRatio) * 100),
    p_vib_speed: Math.sqrt((200 * Math.PI * (wobble?.hertz ?? 0)) / SAMPLE_RATE),
    p_vib_strength: 2 * (wobble?.depth ?? 0),
  };
}

export function sweep(shape: Sweep): Signal {
  const { cutoff = 5000, decibels = 0 } = shape;
  const effect = new jsfxr.SoundEffect(Object.assign(new jsfxr.Params(), toSliders(shape)));
  const raw = Float32Array.from(withSeededRandom(() => effect.getRawBuffer().normalized));
  return gain(lowPass(lowPass(raw, cutoff), cutoff), decibels);
}
