export const EFFECTS = ['invincible', 'freeze', 'extra-life', 'fast', 'slow', 'reversed'] as const;

export type Effect = (typeof EFFECTS)[number];
export type TimedEffect = Exclude<Effect, 'extra-life'>;

export const EFFECT_TICKS: Readonly<Record<TimedEffect, number>> = {
  invincible: 300,
  freeze: 300,
  fast: 480,
  slow: 300,
  reversed: 300,
};
