import type { Direction } from '../../app/game/command.ts';
import type { Action } from './controls.ts';

/** As a fraction of the pad's radius. */
const DEAD_ZONE = 0.16;
/**
 * How far a thumb may be off a direction's axis. Two directions overlap only in a narrow diagonal, since a stray Down
 * drops Ricky from a rope. A held direction reaches further, so that a thumb on the border does not chatter.
 */
const REACH_DEGREES = { start: 56, stay: 62 };

/** The directions that a thumb holds at this offset from the middle of the pad, given those that it held before. */
export function directionsAt(across: number, down: number, before: readonly Action[]): Direction[] {
  const distance = Math.hypot(across, down);
  if (distance < DEAD_ZONE) return [];
  const leans: Record<Direction, number> = { left: -across, right: across, up: -down, down };
  return (Object.keys(leans) as Direction[]).filter((direction) => {
    const degrees = (Math.acos(leans[direction] / distance) * 180) / Math.PI;
    return degrees <= REACH_DEGREES[before.includes(direction) ? 'stay' : 'start'];
  });
}
