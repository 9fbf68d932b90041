import { type Colour, hasBit } from '../game/changes.ts';
import type { Block } from '../game/elements/block.ts';
import type { Bridge } from '../game/elements/bridge.ts';
import type { Lever } from '../game/elements/lever.ts';
import type { Portal } from '../game/elements/portal.ts';
import { cycleFrame } from '../game/frames.ts';
import { cellsWith, type Grid, SYMBOLS } from '../game/level.ts';
import { CELL_PX } from '../game/rules.ts';
import type { Stage } from '../game/stage.ts';
import type { Moment } from './moment.ts';
import { joinedPicture, segmentAt } from './runs.ts';
import { inCell, type Sprite } from './sprite.ts';

const THROW_TICKS = 5;
const FLASH_TICKS = 9;
/** From this near, a portal shows the way to its twin. */
const LINK = { nearPx: 2.5 * CELL_PX, sparks: 12, ticksEach: 24 };

/** Ropes never change, so they go with the scenery. */
export function ropesOf(grid: Grid): Sprite[] {
  return cellsWith(grid, SYMBOLS.rope).map((cell) => ({
    ...inCell(cell, 'rope'),
    ...joinedPicture('rope', segmentAt(grid, cell)),
  }));
}

/** Belts, bridges, blocks, levers and portals. Each keeps its index, with a gap while it is unseen. */
export function machineryOf(stage: Stage, moment: Moment): (Sprite | undefined)[] {
  const { terrain, level, levers, portals } = stage;
  const beltFrame = cycleFrame(moment.shownTicks, 2, 4);
  return [
    ...terrain.belts.map(({ home, way }) => ({
      ...inCell(home, `belt-${segmentAt(level.grid, home, way < 0)}-${beltFrame}`),
      mirrored: way < 0,
    })),
    ...terrain.bridges.map((bridge) => bridgeSprite(bridge, stage, moment)),
    ...terrain.blocks.map((block) => inCell(block.home, `block-${block.colour}-${blockLook(block, stage, moment)}`)),
    ...levers.map((lever) => inCell(lever.home, `lever-${lever.colour}-${leverFrame(lever, stage, moment)}`)),
    ...portals.map(({ home, pair }) => inCell(home, `portal-${pair}-${cycleFrame(moment.shownTicks, 7, 4)}`)),
  ];
}

/** A line of sparks from the portal that he is near to its twin. There are as many places for them in any case. */
export function portalLinkOf({ portals, hero }: Stage, { shownTicks }: Moment): (Sprite | undefined)[] {
  if (portals.length === 0) return [];
  const distanceOf = ({ x, y }: Portal): number => Math.hypot(x - hero.x, y - hero.y);
  const near = portals.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a));
  const twin = distanceOf(near) <= LINK.nearPx && near.twin && inCell(near.twin, `particles/portal-${near.pair}`);
  return Array.from({ length: LINK.sparks }, (_, index) => {
    if (!twin) return undefined;
    const count = Math.min(Math.ceil(Math.hypot(twin.x - near.x, twin.y - near.y) / (1.5 * CELL_PX)), LINK.sparks);
    const along = (index + (shownTicks % LINK.ticksEach) / LINK.ticksEach) / count;
    const between = (from: number, to: number): number => Math.round(from + (to - from) * along);
    return along < 1 ? { ...twin, x: between(near.x, twin.x), y: between(near.y, twin.y) } : undefined;
  });
}

function bridgeSprite(bridge: Bridge, { terrain, hero, level }: Stage, moment: Moment): Sprite | undefined {
  const { home, number } = bridge;
  if (hasBit(terrain.changes.bridges, number)) return undefined;
  const sprite = inCell(home, `bridge-${segmentAt(level.grid, home)}`);
  const isTrodden = terrain.standingBridgeUnder(hero.cell.column, hero.cell.row)?.number === number;
  return isTrodden ? { ...sprite, y: sprite.y + cycleFrame(moment.shownTicks + 4 * home.column, 4, 2) - 1 } : sprite;
}

function blockLook(block: Block, { changes, hero }: Stage, moment: Moment): string {
  if (ticksSinceThrow(block.colour, moment) < FLASH_TICKS) return 'flash';
  const isHeInside = Math.abs(hero.x - block.x) < CELL_PX && Math.abs(hero.y - block.y) < CELL_PX;
  return block.isShut(changes) && !isHeInside ? 'shut' : 'open';
}

function leverFrame(lever: Lever, { changes }: Stage, moment: Moment): number {
  if (ticksSinceThrow(lever.colour, moment) < THROW_TICKS) return 2;
  return lever.isThrown(changes) ? 3 : 1;
}

function ticksSinceThrow(colour: Colour, { shownTicks, thrownAt }: Moment): number {
  return shownTicks - (thrownAt[colour] ?? Number.NEGATIVE_INFINITY);
}
