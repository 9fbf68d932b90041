import { mkdirSync, writeFileSync } from 'node:fs';
import { createOggEncoder } from 'wasm-media-encoders';
import type { Effects } from './effects/effect.ts';
import { enemyEffects } from './effects/enemies.ts';
import { heroEffects } from './effects/hero.ts';
import { jingles } from './effects/jingles.ts';
import { menuEffects } from './effects/menus.ts';
import { pickupEffects } from './effects/pickups.ts';
import { perform } from './score/perform.ts';
import type { Tune } from './score/tune.ts';
import { masterEffect, masterLoop } from './synth/mastering.ts';
import { SAMPLE_RATE, type Signal } from './synth/signal.ts';
import { castle } from './tunes/castle.ts';
import { meadow } from './tunes/meadow.ts';
import { mine } from './tunes/mine.ts';
import { title } from './tunes/title.ts';

const EFFECTS: Effects = { ...heroEffects, ...pickupEffects, ...enemyEffects, ...menuEffects, ...jingles };
const TUNES: Readonly<Record<string, Tune>> = { title, meadow, mine, castle };
const FOLDER = new URL('../../sounds/', import.meta.url);

const encoder = await createOggEncoder();

function writeOgg(name: string, signal: Signal): void {
  // The serial number is random unless given, and would change every file on every run.
  encoder.configure({ channels: 1, sampleRate: SAMPLE_RATE, vbrQuality: 5, oggSerialNo: 1 });
  // The encoder reuses its output buffer, hence the copy.
  const body = encoder.encode([signal]).slice();
  writeFileSync(new URL(`${name}.ogg`, FOLDER), Buffer.concat([body, encoder.finalize()]));
}

mkdirSync(new URL('music/', FOLDER), { recursive: true });
for (const [name, [decibels, signal]] of Object.entries(EFFECTS)) writeOgg(name, masterEffect(signal, decibels));
for (const [name, tune] of Object.entries(TUNES)) {
  const { signal, seconds } = perform(tune);
  writeOgg(`music/${name}`, masterLoop(signal, seconds));
}
