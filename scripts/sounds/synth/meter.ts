import { SAMPLE_RATE, type Signal } from './signal.ts';

/** A window is a tenth of a second, and one starts every fortieth. */
const STEPS_A_WINDOW = 4;
const STEP = Math.round(SAMPLE_RATE / 10 / STEPS_A_WINDOW);

export const OCTAVES: readonly number[] = [125, 250, 500, 1000, 2000, 4000, 8000];

type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];

/** A second-order band-pass, an octave wide between its -3 dB points. */
function octaveFilter(hertz: number): Biquad {
  const angle = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const alpha = Math.sin(angle) / (2 * Math.SQRT2);
  const scale = 1 + alpha;
  return [alpha / scale, 0, -alpha / scale, (-2 * Math.cos(angle)) / scale, (1 - alpha) / scale];
}

/** The RMS level of each window in dBFS: of the whole signal, or of the octave around `hertz`. */
export function levels(signal: Signal, hertz?: number): number[] {
  const [b0, b1, b2, a1, a2] = hertz ? octaveFilter(hertz) : [1, 0, 0, 0, 0];
  const energies = new Float64Array(Math.ceil(signal.length / STEP));
  let first = 0;
  let second = 0;
  for (let step = 0; step < energies.length; step++) {
    let energy = 0;
    for (let i = step * STEP, end = Math.min(signal.length, i + STEP); i < end; i++) {
      const sample = signal[i] ?? 0;
      const output = b0 * sample + first;
      first = b1 * sample - a1 * output + second;
      second = b2 * sample - a2 * output;
      energy += output * output;
    }
    energies[step] = energy;
  }
  return Array.from(energies, (_, step) => {
    const energy = energies.subarray(step, step + STEPS_A_WINDOW).reduce((sum, each) => sum + each);
    return 10 * Math.log10(energy / (STEP * STEPS_A_WINDOW) + 1e-20);
  });
}

/** The 95th percentile of the windows' levels, in the louder channel. */
export function loudPassages(channels: readonly Signal[], hertz?: number): number {
  const sorted = channels.map((channel) => levels(channel, hertz).sort((a, b) => a - b));
  return Math.max(...sorted.map((each) => each[Math.round((each.length - 1) * 0.95)] ?? Number.NaN));
}

/** 1 where the channels are the same but for their level. */
export function correlation(left: Signal, right: Signal): number {
  let both = 0;
  let onLeft = 0;
  let onRight = 0;
  for (let i = 0; i < left.length; i++) {
    both += (left[i] ?? 0) * (right[i] ?? 0);
    onLeft += (left[i] ?? 0) ** 2;
    onRight += (right[i] ?? 0) ** 2;
  }
  return both / Math.sqrt(onLeft * onRight);
}
