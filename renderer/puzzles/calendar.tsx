import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Day, dayAfter, dayBefore, dayOf, daysIn, FIRST_DAY, partsOf } from '../../app/generator/calendar.ts';
import { DIFFICULTIES } from '../../app/generator/difficulty.ts';
import { solvedOn } from '../../app/play/puzzles.ts';
import { language, t } from '../../app/text/catalogue.ts';
import { profile } from '../host/profile.ts';

const A_MONDAY = 1;

function formatted(day: Day, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language(), { ...parts, timeZone: 'UTC' });
}

export function describeDay(day: Day): string {
  return formatted(day, { dateStyle: 'long' });
}

interface CalendarProps {
  readonly chosen: Day;
  readonly today: Day;
  /** The last day that can be played. */
  readonly last: Day;
  readonly onChoose: (day: Day) => void;
}

/** A month, with a pip for each puzzle of each day. */
export function Calendar({ chosen, today, last, onChoose }: CalendarProps): VNode {
  const shown = useSignal(chosen);
  useLayoutEffect(() => {
    shown.value = chosen;
  }, [chosen]);
  const [year, month] = partsOf(shown.value);
  const days = Array.from({ length: daysIn(year, month) }, (_, index) => dayOf(year, month, index + 1));
  const [first, end] = [days[0] as Day, days.at(-1) as Day];
  const turn = (label: string, sign: string, to: Day): VNode => {
    const isThere = to >= FIRST_DAY && to <= last;
    return (
      <button
        type="button"
        class="key"
        aria-label={label}
        aria-disabled={!isThere}
        onClick={() => (shown.value = isThere ? to : shown.value)}
      >
        {sign}
      </button>
    );
  };
  return (
    <section class="calendar">
      <header>
        {turn(t('calendar.earlier'), '←', dayBefore(first))}
        <h2>{formatted(first, { month: 'long', year: 'numeric' })}</h2>
        {turn(t('calendar.later'), '→', dayAfter(end))}
      </header>
      <div class="days">
        {[0, 1, 2, 3, 4, 5, 6].map((weekday) => (
          <span class="dim">{formatted(dayOf(2024, 1, A_MONDAY + weekday), { weekday: 'short' })}</span>
        ))}
        {days.map((day, index) => {
          const solved = solvedOn(profile, day);
          return (
            <button
              key={day}
              type="button"
              class={day === today ? 'key today' : 'key'}
              style={index === 0 ? { gridColumn: new Date(day).getUTCDay() || 7 } : undefined}
              aria-label={t('calendar.day', { day: describeDay(day), count: solved.length })}
              aria-pressed={day === chosen}
              disabled={day > last}
              onClick={() => onChoose(day)}
            >
              {index + 1}
              {day <= last && DIFFICULTIES.map((each) => <i class={solved.includes(each) ? 'pip solved' : 'pip'} />)}
            </button>
          );
        })}
      </div>
    </section>
  );
}
