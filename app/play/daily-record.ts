import type { Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import { type Day, dayBefore } from '../generator/calendar.ts';
import { FRESH_RECORD } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { codeOf, dailyLevelId, openedDays, solvedOn, streakOf } from './puzzles.ts';
import { isWon } from './records.ts';

export interface DailyRecord {
  /** The days of which he has opened a puzzle. */
  readonly daysPlayed: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** Counted in puzzles, of which a day has three. */
  readonly solved: number;
  readonly solvedUnhinted: number;
}

export function dailyRecordOf(profile: Profile, today: Day): DailyRecord {
  const days = openedDays(profile);
  const streaksTo = new Map<Day, number>();
  const solved: string[] = [];
  for (const day of days) {
    const ids = solvedOn(profile, day).flatMap((difficulty) => dailyLevelId(profile, day, difficulty) ?? []);
    if (ids.length > 0) streaksTo.set(day, (streaksTo.get(dayBefore(day)) ?? 0) + 1);
    solved.push(...ids);
  }
  const hinted = new Set(profile.read('logbook').hinted);
  // Wins from before hints were noted have no count of changes. Only those that set a time are known to have had no help.
  const isUnhinted = (id: string): boolean => {
    const { best, changes } = profile.recordOf(id) ?? FRESH_RECORD;
    return !hinted.has(id) && (changes !== null || best !== null);
  };
  return {
    daysPlayed: days.length,
    streak: streakOf(profile, today),
    bestStreak: Math.max(0, ...streaksTo.values()),
    solved: solved.length,
    solvedUnhinted: solved.filter(isUnhinted).length,
  };
}

/** Call it when the solver has helped. Only help before the first win counts, and only with a generated puzzle. */
export function noteHint(profile: Profile, level: Level): void {
  const id = levelIdOf(level);
  if (!codeOf(level) || isWon(profile, level) || profile.read('logbook').hinted.includes(id)) return;
  void profile.save({ to: 'logbook', logbook: { hinted: [id] } });
}
