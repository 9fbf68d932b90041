import { mkdirSync, writeFileSync } from 'node:fs';
import { boardGameEffects } from './effects/board-games.ts';
import type { Effects } from './effects/effect.ts';
import { enemyEffects } from './effects/enemies.ts';
import { heroEffects } from './effects/hero.ts';
import { jingles } from './effects/jingles.ts';
import { machineryEffects } from './effects/machinery.ts';
import { menuEffects } from './effects/menus.ts';
import { pickupEffects } from './effects/pickups.ts';
import { rollEffects } from './effects/roll.ts';
import { encode, encodeLoop, loopLength } from './ogg.ts';
import { perform } from './score/perform.ts';
import type { Tune } from './score/tune.ts';
import { masterEffect, masterLoop } from './synth/mastering.ts';
import { castle } from './tunes/castle.ts';
import { meadow } from './tunes/meadow.ts';
import { mine } from './tunes/mine.ts';
import { proximity } from './tunes/proximity.ts';
import { roll } from './tunes/roll.ts';
import { snakes } from './tunes/snakes.ts';
import { title } from './tunes/title.ts';

const EFFECTS: Effects = {
  ...heroEffects,
  ...pickupEffects,
  ...enemyEffects,
  ...machineryEffects,
  ...menuEffects,
  ...jingles,
  ...rollEffects,
  ...boardGameEffects,
};
const TUNES: Readonly<Record<string, Tune>> = { title, meadow, mine, castle, roll, proximity, snakes };
const FOLDER = new URL('../../sounds/', import.meta.url);

function save(name: string, ogg: Buffer): void {
  const file = new URL(`${name}.ogg`, FOLDER);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, ogg);
}

for (const [name, [decibels, signal]] of Object.entries(EFFECTS)) save(name, encode(masterEffect(signal, decibels)));
for (const [name, tune] of Object.entries(TUNES)) {
  const { signal, seconds } = perform(tune);
  save(`music/${name}`, encodeLoop(masterLoop(signal, loopLength(seconds))));
}
