import type { Ball } from '../../../app/arcade/roll/ball.ts';
import { endOf, type Platform } from '../../../app/arcade/roll/platform.ts';
import { BALL_PX } from '../../../app/arcade/roll/rules.ts';
import { cycleFrame } from '../../../app/game/frames.ts';
import type { Point } from '../../../app/game/geometry.ts';
import type { SceneSprite } from '../../assets/scene.ts';
import { toArt } from './layout.ts';

export type BallShape = 'round' | 'squashed' | 'stretched';

const FRAME_PX = 32;
const SPIN_FRAMES = 12;
/** The pictures cover half a turn. */
const PX_A_SPIN_FRAME = (Math.PI * BALL_PX) / 2 / SPIN_FRAMES;
const PX_A_STRIDE = 22;
const RICKY_TOPS: Readonly<Record<BallShape, number>> = { round: 9, squashed: 11, stretched: 8 };
const SHADOW = { halfWidthPx: 14, reachPx: 220, opacity: 0.4 };

function rickyPicture(x: number, state: Ball['state']): string {
  if (x === 0) return 'ricky/idle-1';
  if (state === 'resting') return `ricky/walk-${cycleFrame(x, PX_A_STRIDE, 4)}`;
  return state === 'jumping' ? 'ricky/cheer-1' : `ricky/fall-${cycleFrame(x, 2 * PX_A_STRIDE, 2)}`;
}

/** Ricky cannot jump, but the ball that he runs in can. Both move with the distance rolled, so neither slips. */
export function ballSprites(ball: Point, state: Ball['state'], shape: BallShape): SceneSprite[] {
  const foot = toArt(ball.x + BALL_PX / 2, ball.y + BALL_PX);
  const [x, y] = [foot.x - FRAME_PX / 2, foot.y - FRAME_PX];
  return [
    { picture: `roll/ball/${shape}-${cycleFrame(ball.x, PX_A_SPIN_FRAME, SPIN_FRAMES)}`, x, y },
    { picture: rickyPicture(ball.x, state), x: x + 6, y: y + RICKY_TOPS[shape] },
    { picture: `roll/ball/${shape}-glint`, x, y },
  ];
}

/** Shows that there is ground below. */
export function shadowSprites(ball: Point, platform: Readonly<Platform>, height: number): SceneSprite[] {
  const [middleX, abovePx] = [ball.x + BALL_PX / 2, height - BALL_PX - ball.y];
  const fits = middleX - SHADOW.halfWidthPx >= platform.x && middleX + SHADOW.halfWidthPx <= endOf(platform);
  if (!fits || abovePx < -1 || abovePx > SHADOW.reachPx) return [];
  const opacity = SHADOW.opacity * (1 - abovePx / SHADOW.reachPx);
  return [{ picture: 'roll/shadow', ...toArt(middleX - SHADOW.halfWidthPx, height), opacity }];
}
