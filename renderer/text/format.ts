import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { t } from '../../app/text/catalogue.ts';

export function formatScore(score: number): string {
  return String(score).padStart(6, '0');
}

/** To a hundredth, which is fine enough to tell any two tick counts apart. */
export function formatSeconds(ticks: number): string {
  return t('common.seconds', { seconds: ticks / TICKS_PER_SECOND });
}

export function formatClock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** With hundredths. */
export function formatRaceClock(ticks: number): string {
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return `${formatClock(ticks)}.${String(hundredths).padStart(2, '0')}`;
}

/** Isolates a player's text, so that right-to-left writing in it does not reorder the words around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}
