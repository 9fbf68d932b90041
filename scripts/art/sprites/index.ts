import type { Sheet } from '../picture.ts';
import { drawBarrels } from './barrel.ts';
import { drawBat } from './bat.ts';
import { drawBelts } from './belt.ts';
import { drawBlocks } from './blocks.ts';
import { drawBridges } from './bridge.ts';
import { drawBubbles } from './bubbles.ts';
import { drawCovered } from './covered.ts';
import { drawCrate } from './crate.ts';
import { drawDoor } from './door.ts';
import { drawEffects } from './effects.ts';
import { drawEndings } from './endings.ts';
import { drawFlame } from './flame.ts';
import { drawGem } from './gem.ts';
import { drawLevers } from './lever.ts';
import { drawLogo } from './logo.ts';
import { drawMarks } from './marks.ts';
import { drawNamedPickups } from './named-pickups.ts';
import { drawParticles } from './particles.ts';
import { drawPlates } from './plates.ts';
import { drawPortals } from './portals.ts';
import { drawIcon } from './portrait.ts';
import { drawRicky } from './ricky.ts';
import { drawRobot } from './robot.ts';
import { drawRope } from './rope.ts';
import { drawShooter } from './shooter.ts';
import { drawSpikes } from './spikes.ts';
import { drawTreasure } from './treasure.ts';
import { drawUi } from './ui.ts';
import { drawWalker } from './walker.ts';

export function draw(): Sheet {
  return {
    ...drawRicky(),
    ...drawRobot(),
    ...drawWalker(),
    ...drawShooter(),
    ...drawBarrels(),
    ...drawSpikes(),
    ...drawTreasure(),
    ...drawDoor(),
    ...drawRope(),
    ...drawBelts(),
    ...drawBridges(),
    ...drawLevers(),
    ...drawBlocks(),
    ...drawPlates(),
    ...drawCrate(),
    ...drawCovered(),
    ...drawPortals(),
    ...drawBat(),
    ...drawFlame(),
    ...drawGem(),
    ...drawNamedPickups(),
    ...drawMarks(),
    ...drawBubbles(),
    ...drawEffects(),
    ...drawParticles(),
    ...drawUi(),
    ...drawEndings(),
    ...drawLogo(),
    ...drawIcon(),
  };
}
