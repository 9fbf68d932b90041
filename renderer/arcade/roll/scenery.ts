import type { SceneSprite } from '../../assets/scene.ts';
import { SCREEN_SIZE } from './layout.ts';

/** Each rise in speed moves on to the next time of day. */
const TIMES_OF_DAY = ['day', 'sunset', 'night', 'dawn'];
const TILE_PX = 400;
const FADE_TICKS = 60;

export interface Layer {
  readonly name: string;
  readonly top: number;
  /** The layer's parallax factor. The platforms have 1. */
  readonly pace: number;
}

export const BEHIND: readonly Layer[] = [
  { name: 'sky', top: 0, pace: 0 },
  { name: 'clouds', top: 36, pace: 0.04 },
  { name: 'mountains', top: 116, pace: 0.1 },
  { name: 'forest', top: 150, pace: 0.25 },
];
export const IN_FRONT: readonly Layer[] = [{ name: 'mist', top: 230, pace: 0.6 }];

/**
 * The landscape after the ball has rolled `travelledPx`. The speed has risen `rises` times, last `ticksSinceRise` ago.
 */
export function scenerySprites(
  layers: readonly Layer[],
  travelledPx: number,
  rises: number,
  ticksSinceRise: number,
): SceneSprite[] {
  const opacity = Math.min(ticksSinceRise / FADE_TICKS, 1);
  const tiles = ({ name, top, pace }: Layer, time: number, shown: number): SceneSprite[] => {
    const picture = `roll/${TIMES_OF_DAY[time % TIMES_OF_DAY.length]}/${name}`;
    const left = -((travelledPx * pace) % TILE_PX);
    const count = Math.ceil((SCREEN_SIZE.width - left) / TILE_PX);
    return Array.from({ length: count }, (_, index) => ({
      picture,
      x: left + index * TILE_PX,
      y: top,
      opacity: shown,
    }));
  };
  return layers.flatMap((layer) => [
    ...(opacity < 1 ? tiles(layer, rises - 1, 1) : []),
    ...tiles(layer, rises, opacity),
  ]);
}

const STREAKS = { count: 14, lifeTicks: 70, pxATick: 16 };

/** Wind that crosses the screen as the speed rises. */
export function streakSprites(ticksSinceRise: number): SceneSprite[] {
  if (ticksSinceRise >= STREAKS.lifeTicks) return [];
  return Array.from({ length: STREAKS.count }, (_, index) => ({
    picture: 'roll/streak',
    x: SCREEN_SIZE.width + index * 42 - ticksSinceRise * STREAKS.pxATick,
    y: 36 + ((index * 73) % 190),
    opacity: 0.7,
  }));
}
