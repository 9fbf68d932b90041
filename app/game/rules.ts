// Recorded runs depend on every number in this file, so none of them may change.

export const TICKS_PER_SECOND = 60;

export const CELL_PX = 20;
export const BOARD_CELLS = 20;
export const BOARD_PX = CELL_PX * BOARD_CELLS;

/** Levels are dealt seeds 1 to this: few enough for every one to be proven. */
export const SEED_COUNT = 8;

export const STEPS_PER_TICK = { slow: 1, normal: 2, fast: 3 } as const;
/** How far from a ladder's column up or down still draws Ricky onto it. */
export const LADDER_REACH_PX = 6;

export const SHOT_PERIOD_TICKS = 120;
export const WIND_UP_TICKS = 30;
export const BULLET_PX_PER_TICK = 3;
export const BARREL_WARNING_TICKS = 30;
export const BARREL_CYCLE_TICKS = BARREL_WARNING_TICKS + CELL_PX + BOARD_PX;
export const FLAME_PERIOD_TICKS = 120;
export const FLAME_BURN_TICKS = 60;
export const FLAME_SMOKE_TICKS = 20;

export const STARTING_LIVES = 3;
export const MAX_LIVES = 9;
export const RESPAWN_SAFE_TICKS = 120;

export const KEY_POINTS = 500;
export const PICKUP_POINTS = 250;
export const GEM_POINTS = 1000;
export const FINISH_POINTS = 500;
const FULL_TIME_BONUS = 4000;
export const TIME_BONUS_TICKS = 7200;

/** Thinking takes time, so after the first rules it stops at 0. */
export function timeBonus(ticks: number, rules = 1): number {
  const bonus = FULL_TIME_BONUS - Math.floor((ticks * FULL_TIME_BONUS) / TIME_BONUS_TICKS);
  return rules > 1 ? Math.max(bonus, 0) : bonus;
}
