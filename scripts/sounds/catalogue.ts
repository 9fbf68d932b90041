import type { World } from '../../app/game/worlds.ts';
import { boardGameEffects } from './effects/board-games.ts';
import type { Effects } from './effects/effect.ts';
import { enemyEffects } from './effects/enemies.ts';
import { heroEffects } from './effects/hero.ts';
import { jingles } from './effects/jingles.ts';
import { machineryEffects } from './effects/machinery.ts';
import { menuEffects } from './effects/menus.ts';
import { pickupEffects } from './effects/pickups.ts';
import { robotEffects } from './effects/robot.ts';
import { rollEffects } from './effects/roll.ts';
import type { Tune } from './score/tune.ts';
import { castle } from './tunes/castle.ts';
import { clockworks } from './tunes/clockworks.ts';
import { garden } from './tunes/garden.ts';
import { glasshouse } from './tunes/glasshouse.ts';
import { harbour } from './tunes/harbour.ts';
import { meadow } from './tunes/meadow.ts';
import { mine } from './tunes/mine.ts';
import { observatory } from './tunes/observatory.ts';
import { proximity } from './tunes/proximity.ts';
import { roll } from './tunes/roll.ts';
import { snakes } from './tunes/snakes.ts';
import { temple } from './tunes/temple.ts';
import { title } from './tunes/title.ts';
import { treetop } from './tunes/treetop.ts';

export const EFFECTS: Effects = {
  ...heroEffects,
  ...robotEffects,
  ...pickupEffects,
  ...enemyEffects,
  ...machineryEffects,
  ...menuEffects,
  ...jingles,
  ...rollEffects,
  ...boardGameEffects,
};

/** Short mono loops without a seam, which the game decodes whole. */
export const LOOPS: Readonly<Record<string, Tune>> = { title, roll, proximity, snakes };

/** Long and in stereo, which the game streams. */
export const WORLD_TUNES: Readonly<Record<World, Tune>> = {
  meadow,
  mine,
  castle,
  harbour,
  clockworks,
  temple,
  observatory,
  garden,
  glasshouse,
  treetop,
};
