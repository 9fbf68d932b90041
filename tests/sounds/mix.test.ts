import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WORLDS } from '../../app/game/worlds.ts';
import { FRESH_DOCUMENTS } from '../../app/profile/documents.ts';
import { EFFECTS, WORLD_TUNES } from '../../scripts/sounds/catalogue.ts';
import { performInStereo } from '../../scripts/sounds/score/perform-stereo.ts';
import { masterEffect, masterStereo } from '../../scripts/sounds/synth/mastering.ts';
import { correlation, levels, loudPassages, OCTAVES } from '../../scripts/sounds/synth/meter.ts';
import { SAMPLE_RATE } from '../../scripts/sounds/synth/signal.ts';

const CLEAR_DECIBELS = 6;
const { effectsPercent, musicPercent } = FRESH_DOCUMENTS.settings;
const SLIDERS_DECIBELS = 20 * Math.log10(effectsPercent / musicPercent);

const WARNINGS = ['wind-up', 'barrel-warning', 'flame-warning', 'bridge-creak', 'effect-end'].map((name) => {
  const [decibels, raw] = EFFECTS[name];
  const signal = masterEffect(raw, decibels);
  const loudest = (hertz?: number): number => Math.max(...levels(signal, hertz));
  const octave = OCTAVES.reduce((best, hertz) => (loudest(hertz) > loudest(best) ? hertz : best));
  return { name, octave, loudest };
});

/** From the first header, and the last page's position. */
function shapeOf(ogg: Buffer): { channels: number; samples: number } {
  return { channels: ogg[ogg.indexOf('\x01vorbis') + 11], samples: ogg.readUInt32LE(ogg.lastIndexOf('OggS') + 6) };
}

test.each(WORLDS)('the tune of the %s is long, in stereo, ends in a rest and is under every warning', (world) => {
  const channels = masterStereo(performInStereo(WORLD_TUNES[world]));
  const [left, right] = channels;
  const ogg = readFileSync(`sounds/music/${world}.ogg`);
  expect(shapeOf(ogg)).toEqual({ channels: 2, samples: left.length });
  expect(ogg.length).toBeLessThan(1024 * 1024);
  expect(left.length / SAMPLE_RATE).toBeGreaterThanOrEqual(120);
  const likeness = correlation(left, right);
  expect(likeness).toBeLessThan(0.95);
  for (const channel of channels) expect(Math.max(...levels(channel.subarray(-SAMPLE_RATE / 5)))).toBeLessThan(-60);

  const bands = new Set([undefined, ...WARNINGS.map(({ octave }) => octave)]);
  const tuneLevels = new Map([...bands].map((hertz) => [hertz, loudPassages(channels, hertz)]));
  const figures = WARNINGS.map(({ name, octave, loudest }) => {
    const margins = [undefined, octave].map((hertz) => loudest(hertz) + SLIDERS_DECIBELS - tuneLevels.get(hertz));
    expect.soft(Math.min(...margins), name).toBeGreaterThanOrEqual(CLEAR_DECIBELS);
    return `${name} (${octave} Hz) ${margins.map((margin) => margin.toFixed(1)).join(' / ')}`;
  });
  if (process.env.FIGURES) console.log(world, left.length / SAMPLE_RATE, likeness.toFixed(2), figures.join(', '));
});
