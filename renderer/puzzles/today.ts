import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type Day, dayOf } from '../../app/generator/calendar.ts';

const MINUTE_MS = 60_000;
/** The clock is read again and again, since a timer set for midnight would be late after a sleep or a change of zone. */
const CLOCK_CHECK_MS = 1000;

export function today(): Day {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

function minutesToMidnight(): number {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / MINUTE_MS);
}

/** The component is drawn again whenever either changes. `onNewDay` is told just before. */
export function useToday(onNewDay: (was: Day, now: Day) => void): { day: Day; minutesLeft: number } {
  const [day, minutesLeft] = [useSignal(today()), useSignal(minutesToMidnight())];
  useEffect(() => {
    const timer = setInterval(() => {
      const now = today();
      if (now !== day.value) onNewDay(day.value, now);
      day.value = now;
      minutesLeft.value = minutesToMidnight();
    }, CLOCK_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return { day: day.value, minutesLeft: minutesLeft.value };
}
