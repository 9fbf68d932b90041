import type { Platform } from '../../../app/arcade/roll/platform.ts';
import type { Star } from '../../../app/arcade/roll/star.ts';
import { cycleFrame } from '../../../app/game/frames.ts';
import { language, t } from '../../../app/text/catalogue.ts';
import { frameOf, textPicture } from '../../assets/pictures.ts';
import type { SceneSprite } from '../../assets/scene.ts';
import { ART_SCALE, toArt } from './layout.ts';

const TURF = { endPx: 8, middlePx: 12 };
const STONE_PX = 10;
const PLANT_SPACING_PX = 23;
const VARIANTS = 3;

/** A pseudo-random value that is the same on every frame. */
function variant({ number }: Readonly<Platform>, index: number, count = VARIANTS): number {
  return ((Math.imul(number * 31 + index + 1, 0x9e3779b1) >>> 16) % count) + 1;
}

/** Where segments go to fill a width, in whole pixels. They overlap a little, so that no seam can open. */
function spread(widthPx: number, segmentPx: number): number[] {
  const gaps = Math.ceil((widthPx - segmentPx) / (segmentPx - 1));
  return Array.from({ length: gaps + 1 }, (_, index) => gaps && Math.round((index * (widthPx - segmentPx)) / gaps));
}

/** `height` is the platform's y for this frame, and `ticks` stands still where motion is reduced. */
export function platformSprites(platform: Readonly<Platform>, height: number, ticks: number): SceneSprite[] {
  const { x, y } = toArt(platform.x, height);
  const widthPx = Math.round(platform.width * ART_SCALE);
  const at = (name: string, across: number, down = 0): SceneSprite => ({
    picture: `roll/${name}`,
    x: x + across,
    y: y + down - 1,
  });

  if (platform.isUnstable) {
    const kind = platform.isSinking ? 'broken-stone' : 'stone';
    return spread(widthPx, STONE_PX).map((across, index) => {
      const isSagging = (Math.floor(ticks / 7) + index * 2) % 3 === 0;
      return at(`${kind}-${((platform.number + index) % VARIANTS) + 1}`, across, isSagging ? 1 : 0);
    });
  }
  const plants = Array.from({ length: Math.floor(widthPx / PLANT_SPACING_PX) }, (_, index) =>
    at(`plant-${variant(platform, index)}`, index * PLANT_SPACING_PX + variant(platform, index + 9, 14), -4),
  );
  const inset = TURF.endPx - 2;
  const middles = spread(widthPx - 2 * inset, TURF.middlePx).map((across, index) =>
    at(`turf-${variant(platform, index)}`, inset + across),
  );
  return [...plants, ...middles, at('turf-left', 0), at('turf-right', widthPx - TURF.endPx)];
}

export function flagSprites(platform: Readonly<Platform>, height: number, ticks: number): SceneSprite[] {
  const { x, y } = toArt(platform.x + platform.width / 2, height);
  const label = textPicture(t('roll.best').toLocaleUpperCase(language()));
  const size = frameOf(label);
  return [
    { picture: `roll/flag-${cycleFrame(ticks, 8, 4)}`, x: Math.round(x) - 2, y: y - 29 },
    { picture: label, x: Math.round(x) + 7 - Math.round(size.width / 2), y: y - 31 - size.height },
  ];
}

export function starSprite(star: Star, ticks: number): SceneSprite {
  const { x, y } = toArt(star.x, star.y);
  // Six pictures of the gleam, and then a rest.
  const frame = cycleFrame(ticks + star.x, 4, 18);
  return { picture: `roll/star-${frame > 6 ? 1 : frame}`, x: x - 1, y: y - 1 };
}
