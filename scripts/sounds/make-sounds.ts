import { mkdirSync, writeFileSync } from 'node:fs';
import { EFFECTS, LOOPS, WORLD_TUNES } from './catalogue.ts';
import { encode, encodeLoop, encodeStereo, loopLength } from './ogg.ts';
import { perform } from './score/perform.ts';
import { performInStereo } from './score/perform-stereo.ts';
import { masterEffect, masterLoop, masterStereo } from './synth/mastering.ts';

const FOLDER = new URL('../../sounds/', import.meta.url);

/** By path in sounds/, without the extension. */
const makers = new Map<string, () => Buffer>();
for (const [name, [decibels, signal]] of Object.entries(EFFECTS))
  makers.set(name, () => encode(masterEffect(signal, decibels)));
for (const [name, tune] of Object.entries(LOOPS)) {
  makers.set(`music/${name}`, () => {
    const { signal, seconds } = perform(tune);
    return encodeLoop(masterLoop(signal, loopLength(seconds)), name === 'title');
  });
}
for (const [name, tune] of Object.entries(WORLD_TUNES))
  makers.set(`music/${name}`, () => encodeStereo(masterStereo(performInStereo(tune))));

const asked = process.argv.slice(2).map((name) => (makers.has(`music/${name}`) ? `music/${name}` : name));
const unknown = asked.find((name) => !makers.has(name));
if (unknown !== undefined) {
  console.error(`There is no sound "${unknown}". There are: ${[...makers.keys()].join(', ')}.`);
  process.exit(1);
}

for (const [name, make] of makers) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const file = new URL(`${name}.ogg`, FOLDER);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, make());
}
