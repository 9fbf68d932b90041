// Lengths are in pixels of the view, and speeds in pixels a step. Ranges include both ends.

export type Bounds = readonly [least: number, most: number];

export const VIEW = { width: 900, height: 450 } as const;

export const BALL_PX = 45;
export const ROLL_SPEEDS = { left: 1, none: 4, right: 6 } as const;
export const JUMP = { speed: 17, keptShare: 0.85, endSpeed: 0.5 } as const;
export const FALL = { speed: 1.5, growth: 1.1, topSpeed: 7 } as const;

export const SPEED_FACTOR = { growth: 1.1, most: 2.5 } as const;

export const BATCH_SIZE = 20;
export const FIRST_WIDTH = 250;
export const WIDTHS: Bounds = [50, 249];
export const GAPS: Bounds = [150, 229];
export const PLATFORM_SPEEDS: Bounds = [0.6, 3.6];
export const TURNS: Bounds = [VIEW.height / 4, (VIEW.height * 3) / 4];
/** Whole numbers between the turns. */
export const PLATFORM_YS: Bounds = [113, 336];
/** How many of a batch's platforms are sure to start upward. */
export const RISING_PLATFORMS = 3;
export const UNSTABLE_ONE_IN = 10;
export const SINK_SPEED = 4;

export const STAR_PX = 30;
export const STAR_POINTS = 10;
/** From the end of the platform before. */
export const STAR_OFFSETS: Bounds = [200, 259];
export const STAR_YS: Bounds = [56, 280];

/** How far ahead of the ball platforms move, and how far behind it anything is kept. */
export const AWAKE_PX = 2 * VIEW.width;
export const KEPT_BEHIND_PX = VIEW.width;

/** A fair jump also works when begun this many steps early or late. */
export const MARGIN_STEPS = 6;
