import type { BoardSize } from '../tabletop/text-lines.ts';
import { mostActionSquares } from './layout.ts';
import type { SquareKind } from './squares.ts';

export const CONFIG_FILE = 'game.config';
export const SHARED_KINDS = ['ladder', 'snake', 'reshuffle'] as const;
export type SharedKind = (typeof SHARED_KINDS)[number];

/** What game.config says. */
export interface SnakesConfig extends BoardSize {
  /** A count, or a percentage of the board. */
  readonly actions: { readonly amount: number; readonly isPercent: boolean };
  /** Percentages of the action squares. What is left over is speed-ups. */
  readonly shares: Readonly<Record<SharedKind, number>>;
}

export type SquareCounts = Readonly<Record<SquareKind, number>>;

export const DEFAULT_CONFIG: SnakesConfig = {
  columns: 10,
  rows: 10,
  actions: { amount: 16, isPercent: true },
  shares: { ladder: 35, snake: 35, reshuffle: 5 },
};

/** Drops the noise that binary fractions leave, as in 0.07 × 100. */
export function exact(value: number): number {
  return Number(value.toFixed(6));
}

function actionCount(config: SnakesConfig): number {
  const { columns, rows, actions } = config;
  if (!actions.isPercent) return actions.amount;
  // Half of an odd board must round down.
  return Math.min(Math.round(exact((columns * rows * actions.amount) / 100)), mostActionSquares(config));
}

export function speedUpShare({ shares }: Pick<SnakesConfig, 'shares'>): number {
  return exact(100 - shares.ladder - shares.snake - shares.reshuffle);
}

/** Each kind gets the whole part of its share, and the squares left go to the largest remainders. */
export function countsOf(config: SnakesConfig): SquareCounts {
  const total = actionCount(config);
  const { ladder, snake, reshuffle } = config.shares;
  const quotas = Object.entries({ ladder, snake, reshuffle, 'speed-up': speedUpShare(config) })
    .map(([kind, share]) => ({ kind, quota: exact((total * share) / 100) }))
    .sort((a, b) => exact(b.quota % 1) - exact(a.quota % 1));
  const left = quotas.reduce((rest, { quota }) => rest - Math.floor(quota), total);
  const counts = quotas.map(({ kind, quota }, rank) => [kind, Math.floor(quota) + (rank < left ? 1 : 0)]);
  return Object.fromEntries(counts) as SquareCounts;
}
