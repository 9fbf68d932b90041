import type { Sheet } from '../picture.ts';
import { drawBarrels } from './barrel.ts';
import { drawDoor } from './door.ts';
import { drawEffects } from './effects.ts';
import { drawEndings } from './endings.ts';
import { drawLogo } from './logo.ts';
import { drawParticles } from './particles.ts';
import { drawIcon } from './portrait.ts';
import { drawRicky } from './ricky.ts';
import { drawShooter } from './shooter.ts';
import { drawSpikes } from './spikes.ts';
import { drawTreasure } from './treasure.ts';
import { drawUi } from './ui.ts';
import { drawWalker } from './walker.ts';

export function draw(): Sheet {
  return {
    ...drawRicky(),
    ...drawWalker(),
    ...drawShooter(),
    ...drawBarrels(),
    ...drawSpikes(),
    ...drawTreasure(),
    ...drawDoor(),
    ...drawEffects(),
    ...drawParticles(),
    ...drawUi(),
    ...drawEndings(),
    ...drawLogo(),
    ...drawIcon(),
  };
}
