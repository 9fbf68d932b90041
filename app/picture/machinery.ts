import type { MechanismView } from '../game/elements/mechanism.ts';
import type { Portal } from '../game/elements/portal.ts';
import { kindOf } from '../game/elements/table.ts';
import { cellsWith, type Grid, SYMBOLS } from '../game/level.ts';
import { CELL_PX } from '../game/rules.ts';
import type { Stage } from '../game/stage.ts';
import { type Moment, switchesShownAt } from './moment.ts';
import { joinedPicture, segmentAt } from './runs.ts';
import { inCell, type Sprite } from './sprite.ts';

/** From this near, a portal shows the way to its twin. */
const LINK = { nearPx: 2.5 * CELL_PX, sparks: 12, ticksEach: 24 };

/** Ropes never change, so they go with the scenery. */
export function ropesOf(grid: Grid): Sprite[] {
  return cellsWith(grid, SYMBOLS.rope).map((cell) => ({
    ...inCell(cell, 'rope'),
    ...joinedPicture('rope', segmentAt(grid, cell)),
  }));
}

/** A sprite for each mechanism, with a gap while it is unseen. */
export function machineryOf({ mechanisms, changes, hero, level }: Stage, moment: Moment): (Sprite | undefined)[] {
  const { shownTicks, isHeroStuck } = moment;
  const earlier: MechanismView['earlier'] = (ticks) => switchesShownAt(moment, shownTicks - ticks) ?? changes;
  return mechanisms.map((mechanism) => {
    const look = mechanism.lookIn({ switches: earlier(0), hero, isHeroStuck, shownTicks, earlier });
    if (!look) return undefined;
    const { home, x, y } = mechanism;
    const mirrored = kindOf(level.grid[home.row]?.[home.column]).points?.[0] === 'left';
    const picture = joinedPicture(look.picture, segmentAt(level.grid, home, mirrored));
    return { x, y: y + (look.downPx ?? 0), mirrored, ...picture };
  });
}

/** A line of sparks from the portal that he is near to its twin. The list is always as long, with gaps. */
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
