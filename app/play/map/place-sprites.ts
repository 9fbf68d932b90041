import { cycleFrame } from '../../game/frames.ts';
import type { Point } from '../../game/geometry.ts';
import { BOARD_PX } from '../../game/rules.ts';
import type { Sprite } from '../../picture/sprite.ts';
import { pointsAlong } from './network.ts';
import type { Layout, Spot } from './pages.ts';
import type { Creature, Place, Species } from './places.ts';

/** The side of every picture in gfx/map/life but the specks. What it shows stands on the middle of its lower edge. */
export const FIGURE_PX = 32;
const PETALS = 28;
const FLIERS: readonly Species[] = ['butterfly', 'blue-butterfly', 'bee'];

function figure(name: string, { x, y }: Point, mirrored = false): Sprite {
  return { picture: `map/life/${name}`, x: Math.round(x) - FIGURE_PX / 2, y: Math.round(y) - FIGURE_PX, mirrored };
}

/** A room's arch and lamp, an oddity or an inhabitant. `awake` is that of the room, or else of the whole page. */
export function placeSprites(
  { name, waypoints, inhabitants }: Place,
  spot: Spot,
  awake: number,
  ticks: number,
): Sprite[] {
  const at = waypoints[spot.id] as Point;
  const ownTicks = ticks + at.x * 7;
  switch (spot.kind) {
    case 'gate':
      return spot.id === 'back' ? [figure('signpost', { x: at.x - 8, y: at.y - 2 })] : [];
    case 'oddity':
      return [
        figure(`oddity-${name}-${cycleFrame(ownTicks, 16, 9) < 8 ? 1 : 1 + cycleFrame(ticks, 8, 2)}`, {
          x: at.x + 12,
          y: at.y,
        }),
      ];
    case 'inhabitant': {
      const pose =
        spot.name === 'sign' ? '' : awake === 0 ? '-asleep' : `-${cycleFrame(ownTicks, 24, 5) === 5 ? 2 : 1}`;
      return [figure(spot.name + pose, inhabitants[spot.name] as Point)];
    }
    case 'level': {
      const shut = spot.entry.standing === 'locked' ? 'locked' : `open-${cycleFrame(ownTicks, 30, 2)}`;
      const arch = awake > 0 ? `${name}-${Math.ceil(awake * 3)}` : shut;
      const lamp = { x: at.x + 20, y: at.y - 2 };
      const flame = awake > 0 ? `${cycleFrame(ownTicks, 26, 2)}` : 'out';
      return [figure(`lamp-${flame}`, lamp), figure(`arch-${arch}`, { x: at.x, y: at.y - 2 })];
    }
  }
}

/** Stepping stones to the secret room, once it has been found. In the tree, a bough leads there already. */
export function secretWaySprites({ ways, spots }: Layout, { name, secretRoom }: Place): Sprite[] {
  const isFound = name !== 'treetop' && spots.some(({ id, kind }) => id === `${secretRoom}` && kind === 'level');
  const line = ways.find(({ to }) => isFound && to === `${secretRoom}`)?.line ?? [];
  return pointsAlong(line, 1)
    .filter((_, index) => index > 12 && index % 10 === 0)
    .map(({ x, y }) => figure('stone', { x, y: y + 3 }));
}

export function creatureSprite({ species, home, rangePx, room }: Creature, ticks: number): Sprite {
  const ownTicks = ticks + room * 97;
  if (FLIERS.includes(species)) {
    const turn = ownTicks / 70;
    const at = {
      x: home.x + rangePx * Math.sin(turn),
      y: home.y + rangePx * 0.4 * Math.sin(turn * 2.3) + 2 * Math.sin(turn * 9),
    };
    return figure(`${species}-${cycleFrame(ownTicks, species === 'bee' ? 3 : 9, 2)}`, at, Math.cos(turn) < 0);
  }
  // The others go to and fro, with a rest at each end.
  const turn = ownTicks / 110;
  const swing = Math.max(-1, Math.min(1, 1.6 * Math.sin(turn)));
  const isStirring = rangePx > 0 ? Math.abs(swing) < 1 : cycleFrame(ownTicks, 40, 4) === 4;
  const frame = isStirring ? cycleFrame(ownTicks, 10, 2) : 1;
  return figure(`${species}-${frame}`, { x: home.x + rangePx * swing, y: home.y }, Math.cos(turn) < 0);
}

/** Two drift about each room that is still asleep. */
export function fireflySprites({ x, y }: Point, ticks: number): Sprite[] {
  return [x + y, 3 * x - y].flatMap((seed) => {
    const turn = ticks / 150 + seed;
    const glow = Math.floor(2.4 * Math.sin(turn * 3.1) + 0.6);
    const at = { x: Math.round(x + 34 * Math.sin(turn)), y: Math.round(y - 18 + 20 * Math.sin(turn * 1.4 + seed)) };
    return glow > 0 ? { picture: `map/life/firefly-${Math.min(glow, 2)}`, ...at } : [];
  });
}

/** They blow over every page once the great tree is in flower. */
export function petalSprites(ticks: number): Sprite[] {
  return Array.from({ length: PETALS }, (_, petal) => ({
    picture: `map/life/petal-${cycleFrame(ticks + petal * 5, 14, 2)}`,
    x: Math.round((petal * 149 + ticks * 0.25 + 8 * Math.sin(ticks / 40 + petal)) % BOARD_PX),
    y: Math.round((petal * petal * 37 + ticks * (0.3 + (petal % 4) * 0.07)) % BOARD_PX),
  }));
}
