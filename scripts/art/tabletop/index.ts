import { PALETTE } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { dice, zigzag } from '../worlds/chance.ts';
import { mix } from '../worlds/colour.ts';
import { BOARD } from '../worlds/paint.ts';

const PLANK_PX = 40;

/** Dark planks, quiet enough to lie under any board. The grain parts around each knot. */
export function table(): Picture {
  const roll = dice(7);
  const planks = Array.from({ length: BOARD / PLANK_PX }, (_, index) => ({
    joint: Math.floor(roll(30, BOARD - 30)),
    knot: [roll(0, BOARD), roll(12, PLANK_PX - 12)] as const,
    drift: zigzag(index, 70, 3),
    shade: roll(0.3, 0.55),
  }));
  return new Picture(BOARD, BOARD).map((_, x, y) => {
    const { joint, knot, drift, shade } = planks[Math.floor(y / PLANK_PX)] as (typeof planks)[number];
    const down = y % PLANK_PX;
    const wood = (lighter: number): number => mix(PALETTE.wood0, PALETTE.wood1, Math.round((shade + lighter) * 8) / 8);
    if (down === PLANK_PX - 1 || x === joint) return mix(PALETTE.ink, PALETTE.wood0, 0.5);
    if (down === 0 || x === joint + 1) return wood(0.4);
    const [besideJoint, belowNail] = [Math.abs(x - joint - 0.5), down % 22];
    if (besideJoint > 4 && besideJoint < 6 && belowNail > 7 && belowNail < 10) {
      return belowNail === 8 ? PALETTE.wood2 : PALETTE.wood0;
    }
    const fromKnot = Math.hypot((x - knot[0]) / 2.4, down - knot[1]);
    if (fromKnot < 5) return wood(Math.floor(fromKnot) % 2 ? 0 : -0.3);
    const grain = down + drift(x) - ((down - knot[1]) * 22) / fromKnot ** 1.5;
    const streak = Math.floor(grain + 70) % 7;
    return wood(streak === 0 ? -0.25 : streak === 3 && (x + down * 37) % 90 < 55 ? 0.15 : 0);
  });
}

export function draw(): Sheet {
  return { 'tabletop/table': table() };
}
