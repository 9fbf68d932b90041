import type { Box, Element } from '../../game/elements/element.ts';
import type { Enemy } from '../../game/elements/enemy.ts';
import { MAX_SLACK_TICKS, NEVER } from '../limits.ts';

const FIRST_TRACKED_TICK = -MAX_SLACK_TICKS;

/** The time for which the enemies are watched. It starts when they have been awake for `enemyTicks`. */
export interface TimeSpan {
  readonly enemyTicks: number;
  readonly horizonTicks: number;
}

/** A stretch of time in which a deadly enemy goes straight at one speed. Ticks count from the search's start. */
export interface Track {
  readonly box: Box;
  readonly firstTick: number;
  readonly x: number;
  readonly y: number;
  /** How many ticks it goes on after the first. */
  moreTicks: number;
  dx: number;
  dy: number;
}

/** Cuts an enemy's path into straight tracks. */
export function tracksOf(enemy: Enemy, { enemyTicks, horizonTicks }: TimeSpan): Track[] {
  const { box } = enemy;
  const startTrack = (firstTick: number): Track => ({
    box,
    firstTick,
    x: enemy.x,
    y: enemy.y,
    moreTicks: 0,
    dx: 0,
    dy: 0,
  });
  if (enemy.isFixture) {
    return enemy.deadly ? [{ ...startTrack(FIRST_TRACKED_TICK), moreTicks: NEVER - MAX_SLACK_TICKS }] : [];
  }

  const tracks: Track[] = [];
  let track: Track | undefined;
  for (let tick = Math.max(FIRST_TRACKED_TICK, 0 - enemyTicks); tick <= horizonTicks + MAX_SLACK_TICKS; tick++) {
    enemy.placeAt(enemyTicks + tick);
    if (!enemy.deadly) {
      track = undefined;
    } else if (!track || !extend(track, enemy)) {
      track = startTrack(tick);
      tracks.push(track);
    }
  }
  return tracks;
}

function extend(track: Track, { x, y }: Enemy): boolean {
  const ticks = track.moreTicks + 1;
  if (ticks === 1) {
    track.dx = x - track.x;
    track.dy = y - track.y;
  }
  if (x !== track.x + track.dx * ticks || y !== track.y + track.dy * ticks) return false;
  track.moreTicks = ticks;
  return true;
}

/** The ticks at which the track's box shares a pixel with that of someone standing still. */
export function overlapOf(track: Track, hero: Element): { firstTick: number; lastTick: number } | undefined {
  const { box, dx, dy } = track;
  const across = track.x + box.left - (hero.x + hero.box.left);
  const down = track.y + box.top - (hero.y + hero.box.top);
  const first = Math.max(
    0,
    firstOverlap(across, dx, box.width, hero.box.width),
    firstOverlap(down, dy, box.height, hero.box.height),
  );
  // The last overlap is the first one with time run backwards.
  const last = Math.min(
    track.moreTicks,
    -firstOverlap(across, -dx, box.width, hero.box.width),
    -firstOverlap(down, -dy, box.height, hero.box.height),
  );
  return first <= last ? { firstTick: track.firstTick + first, lastTick: track.firstTick + last } : undefined;
}

/** Along one axis, for a box that is `offsetPx` past Ricky's at tick 0. */
function firstOverlap(offsetPx: number, pxPerTick: number, sizePx: number, heroSizePx: number): number {
  if (pxPerTick > 0) return Math.ceil((1 - sizePx - offsetPx) / pxPerTick);
  if (pxPerTick < 0) return Math.ceil((heroSizePx - 1 - offsetPx) / pxPerTick);
  return offsetPx > -sizePx && offsetPx < heroSizePx ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
}
