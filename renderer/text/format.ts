import { TICKS_PER_SECOND } from '../../app/game/rules.ts';

export function formatScore(score: number): string {
  return String(score).padStart(6, '0');
}

/** To a hundredth, which is fine enough to tell any two tick counts apart. */
export function formatSeconds(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(2)}s`;
}

export function formatClock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
