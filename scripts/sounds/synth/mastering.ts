import { loudPassages } from './meter.ts';
import { fade, gain, highPass, lowPass, type Signal, toSamples, wrap } from './signal.ts';
import type { Stereo } from './stereo.ts';

/** The main effects are at -16 dB, 8 dB above this. */
const MUSIC_DECIBELS = -24;
/** A world's tune is set by its loud passages, since warnings must be heard over those. */
const LOUD_PASSAGES_DECIBELS = -22.5;
/** About the time over which the ear adds up a short sound. */
const EAR_SECONDS = 0.1;
/** Leaves room under -1 dBFS for the encoder's overshoot. */
const MAX_PEAK = 0.8;

function peak(signal: Signal): number {
  return signal.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
}

/** The RMS level of the loudest `window` samples, in dBFS. Deep bass counts for less, as it does to the ear. */
function loudness(signal: Signal, window: number): number {
  const heard = highPass(signal, 80);
  let energy = 0;
  let most = 0;
  for (let i = 0; i < heard.length; i++) {
    energy += (heard[i] ?? 0) ** 2 - (i < window ? 0 : (heard[i - window] ?? 0) ** 2);
    most = Math.max(most, energy);
  }
  return 10 * Math.log10(most / window);
}

function setLoudness(signal: Signal, decibels: number, window: number): Signal {
  const result = gain(signal, decibels - loudness(signal, window));
  // Written this way round so that a NaN fails too.
  if (!(peak(result) <= MAX_PEAK)) throw new Error(`A sound peaks at ${peak(result)} when set to ${decibels} dB.`);
  return result;
}

/** Takes off the DC offset and the fizz. */
function warm(signal: Signal): Signal {
  return lowPass(highPass(signal, 30), 7000);
}

export function masterEffect(signal: Signal, decibels: number): Signal {
  const warmed = warm(signal);
  const floor = peak(warmed) / 300;
  const end = warmed.findLastIndex((sample) => Math.abs(sample) > floor);
  return setLoudness(fade(warmed.subarray(0, end), 0.001, 0.008), decibels, toSamples(EAR_SECONDS));
}

export function masterLoop(signal: Signal, length: number): Signal {
  return setLoudness(wrap(warm(signal), length), MUSIC_DECIBELS, length);
}

/** Sets the level of both channels alike, in place: they are too long to copy freely. */
export function masterStereo(channels: Stereo): Stereo {
  const factor = 10 ** ((LOUD_PASSAGES_DECIBELS - loudPassages(channels)) / 20);
  for (const channel of channels) {
    for (let i = 0; i < channel.length; i++) {
      const sample = (channel[i] ?? 0) * factor;
      if (!(Math.abs(sample) <= MAX_PEAK)) throw new Error(`A tune peaks at ${sample}.`);
      channel[i] = sample;
    }
  }
  return channels;
}
