import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Level } from '../../app/game/level.ts';
import { marksEarned, marksOffered, type PuzzleMark } from '../../app/play/puzzle-marks.ts';
import { recordOn } from '../../app/play/records.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { profile } from '../host/profile.ts';
import { parChangesOf } from './surroundings.ts';

/** The fewest changes that the puzzle asks for. Null until the solver has said. */
export function useParChanges(level: Level, waitMs = 0): number | null {
  const known = recordOn(profile, level).parChanges;
  const answer = useSignal<{ readonly level: Level; readonly count: number | null } | undefined>(undefined);
  useEffect(() => {
    if (known !== null) return undefined;
    const thinking = new AbortController();
    const ask = async (): Promise<void> => {
      answer.value = { level, count: (await parChangesOf(level, thinking.signal)) ?? null };
    };
    const waiting = setTimeout(ask, waitMs);
    return () => {
      clearTimeout(waiting);
      thinking.abort();
    };
  }, [level]);
  return known ?? (answer.value?.level === level ? answer.value.count : null);
}

export function MarkPicture({ mark, isEarned }: { mark: PuzzleMark; isEarned: boolean }): VNode {
  const name = `ui/mark-${mark}${isEarned ? '' : '-missing'}`;
  return (
    <Picture name={name} label={t(isEarned ? 'logbook.earned' : 'logbook.unearned', { name: t(`mark.${mark}`) })} />
  );
}

/** A puzzle's marks as a row of pictures. */
export function Marks({ level }: { level: Level }): VNode {
  const earned = marksEarned(profile, level);
  return (
    <span class="marks">
      {marksOffered(level).map((mark) => (
        <MarkPicture mark={mark} isEarned={earned.includes(mark)} />
      ))}
    </span>
  );
}

/** A puzzle's marks, each with its name, or with what to do for it while it is not earned. */
export function MarkList({ level }: { level: Level }): VNode {
  const earned = marksEarned(profile, level);
  return (
    <ul class="mark-list">
      {marksOffered(level).map((mark) => (
        <li class={earned.includes(mark) ? '' : 'dim'}>
          <MarkPicture mark={mark} isEarned={earned.includes(mark)} />{' '}
          {t(earned.includes(mark) ? `mark.${mark}` : `mark-goal.${mark}`)}
        </li>
      ))}
    </ul>
  );
}

export function describeChanges(count: number, parChanges: number | null): string {
  if (parChanges === null) return t('mark.changes', { count });
  return count <= parChanges ? t('mark.changes-fewest', { count }) : t('mark.changes-more', { count, parChanges });
}
