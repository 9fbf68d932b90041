import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { type IdeaId, nameOfIdea } from '../../app/game/ideas/table.ts';
import { type Day, type PuzzleKind, parseCode } from '../../app/generator/calendar.ts';
import { DIFFICULTIES, type Difficulty } from '../../app/generator/difficulty.ts';
import { type DailyRecord, dailyRecordOf } from '../../app/play/daily-record.ts';
import { isBegun } from '../../app/play/half-done.ts';
import { ideasInLogbook } from '../../app/play/idea-moments.ts';
import { marksEarned, type PuzzleMark } from '../../app/play/puzzle-marks.ts';
import { countIfSolved, dailyLevel, lastOpenDay, mismatchOf, solvedOn } from '../../app/play/puzzles.ts';
import { bestOn, completeRecords, isWon } from '../../app/play/records.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { profile } from '../host/profile.ts';
import { rescueFocus } from '../input/focus.ts';
import { enterInField } from '../input/presses.ts';
import { IdeaPicker } from '../play/idea-picker.tsx';
import { describeBest } from '../play/medal.tsx';
import { Marks } from '../play/puzzle-marks.tsx';
import { surroundings } from '../play/surroundings.ts';
import { Choice } from '../shell/choice.tsx';
import { copyText } from '../shell/clipboard.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { Page } from '../shell/page.tsx';
import { makeAhead, readyLevel } from '../workers/generator.ts';
import { Calendar, describeDay } from './calendar.tsx';
import { playCode, playDaily, playEndless, unmadeOn, upcomingEndless } from './play-puzzle.tsx';
import { today, useToday } from './today.ts';

const EMOJI: Readonly<Record<PuzzleMark, string>> = { solved: '✅', gem: '💎', fewest: '👑' };

/** These are kept outside the screen, so that he comes back from a puzzle to the same day, even after midnight. */
const chosenDay = signal<Day>('');
const endlessKind = signal<PuzzleKind>({ difficulty: 'medium' });

export function puzzlesScreen(day = today()): VNode {
  chosenDay.value = day;
  return <PuzzlesScreen />;
}

/** The same screen, with Endless set to rooms about this idea. */
export function puzzlesScreenAbout(idea: IdeaId): VNode {
  chosenDay.value = today();
  endlessKind.value = { ...endlessKind.value, idea };
  return <PuzzlesScreen isForEndless />;
}

function PuzzlesScreen({ isForEndless = false }: { isForEndless?: boolean }): VNode {
  useMusic('title');
  const [dialog, copied] = [useSignal<'code' | 'idea' | null>(null), useSignal('')];
  const show = (wanted: typeof dialog.value) => (): void => {
    dialog.value = wanted;
  };
  const now = useToday((was, next) => {
    if (chosenDay.value === was) chosenDay.value = next;
  });
  const [day, kind] = [chosenDay.value, endlessKind.value];

  useLayoutEffect(rescueFocus, [day]);

  // Once he has turned to Endless, its room is made before the day's.
  const isEndlessFirst = useSignal(isForEndless);
  const setEndless = (change: Partial<PuzzleKind>): void => {
    endlessKind.value = { ...kind, ...change };
    isEndlessFirst.value = true;
    dialog.value = null;
  };
  useEffect(() => {
    const [dailies, endless] = [unmadeOn(day), upcomingEndless(kind)];
    makeAhead(isEndlessFirst.value ? [endless, ...dailies] : [...dailies, endless]);
  }, [day, kind]);
  useEffect(() => {
    void completeRecords(
      surroundings,
      DIFFICULTIES.flatMap((each) => dailyLevel(profile, day, each) ?? []),
    );
  }, [day]);
  const ready = unmadeOn(day).map((code) => [code, readyLevel(code)] as const);
  useEffect(() => {
    for (const [code, level] of ready) if (level) countIfSolved(profile, day, code, level);
  });

  const [solved, record] = [solvedOn(profile, day), dailyRecordOf(profile, now.day)];
  const result = resultOf(day, record.streak);
  const copy = async (): Promise<void> => {
    copied.value = (await copyText(result)) ? result : '';
  };
  const first = isForEndless ? undefined : DIFFICULTIES.find((each) => !solved.includes(each));
  return (
    <Page title={t('title.puzzles')} world="observatory" class="puzzles">
      <section>
        <header>
          <h2>{day === now.day ? t('puzzles.today') : describeDay(day)}</h2>
          {day === now.day ? (
            <p class="dim">
              {t('puzzles.next-in', { hours: Math.floor(now.minutesLeft / 60), minutes: now.minutesLeft % 60 })}
            </p>
          ) : (
            <button type="button" class="key" onClick={() => (chosenDay.value = now.day)}>
              {t('puzzles.today')}
            </button>
          )}
        </header>
        <div class="dailies">
          {DIFFICULTIES.map((each) => (
            <Daily day={day} difficulty={each} isInitial={each === first} />
          ))}
        </div>
        <div class="daily-record">
          <RecordFigures record={record} />
          {solved.length > 0 && (
            <button type="button" class="key" onClick={copy}>
              {copied.value === result ? t('puzzles.copied') : t('puzzles.copy')}
            </button>
          )}
        </div>
      </section>
      <Calendar
        chosen={day}
        today={now.day}
        last={lastOpenDay(profile, now.day)}
        onChoose={(each) => (chosenDay.value = each)}
      />
      <section>
        <h2>{t('puzzles.endless')}</h2>
        <Choice
          label={t('puzzles.difficulty')}
          options={DIFFICULTIES.map((each) => [each, t(`difficulty.${each}`)] as const)}
          value={kind.difficulty}
          onChange={(difficulty) => setEndless({ difficulty })}
        />
        {ideasInLogbook(profile).length > 0 && (
          <button type="button" class="item choice endless-idea" onClick={show('idea')}>
            <span class="choice-label">{t('puzzles.about')} </span>
            <span class="choice-value">{kind.idea ? nameOfIdea(kind.idea) : t('ideas.any')}</span>
          </button>
        )}
        <Menu
          items={[
            { label: t('puzzles.play-endless'), isInitial: !first, run: () => playEndless(kind) },
            { label: t('puzzles.type-code'), run: show('code') },
          ]}
        />
      </section>
      {dialog.value === 'code' && <CodeDialog onClose={show(null)} />}
      {dialog.value === 'idea' && (
        <IdeaPicker chosen={kind.idea} onChoose={(idea) => setEndless({ idea })} onCancel={show(null)} />
      )}
    </Page>
  );
}

function RecordFigures({ record }: { record: DailyRecord }): VNode {
  const figures = [
    ['puzzles.days-played', record.daysPlayed],
    ['puzzles.streak', record.streak],
    ['puzzles.best-streak', record.bestStreak],
    ['puzzles.unhinted', t('common.of', { count: record.solvedUnhinted, total: record.solved })],
  ] as const;
  return (
    <dl>
      {figures.map(([name, value]) => (
        <div>
          <dt class="dim">{t(name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Daily({ day, difficulty, isInitial }: { day: Day; difficulty: Difficulty; isInitial: boolean }): VNode {
  const level = dailyLevel(profile, day, difficulty);
  const isSolved = level && isWon(profile, level);
  const isUnderWay = level && isBegun(profile, level);
  return (
    <button
      type="button"
      class={isSolved ? 'key daily solved' : 'key daily'}
      data-initial={isInitial || undefined}
      onClick={() => playDaily(day, difficulty)}
    >
      <strong>{t(`difficulty.${difficulty}`)}</strong>
      <span>
        {isSolved && <Marks level={level} />}
        {!isSolved && isUnderWay && <Picture name="ui/begun" />}
        {!isSolved && t(isUnderWay ? 'map.begun' : 'puzzles.unsolved')}
      </span>
    </button>
  );
}

/** The line that he can share. It gives his results and no spoilers. */
function resultOf(day: Day, streak: number): string {
  const parts = DIFFICULTIES.map((difficulty) => {
    const level = dailyLevel(profile, day, difficulty);
    const best = level && bestOn(profile, level);
    const earned = level ? marksEarned(profile, level) : [];
    const marks = earned.length > 0 ? [...earned.map((mark) => EMOJI[mark]), best && describeBest(best)] : ['⬜'];
    return [t(`difficulty.${difficulty}`), ...marks].filter(Boolean).join(' ');
  });
  return t('puzzles.result', { day, results: parts.join(' · '), streak });
}

function CodeDialog({ onClose }: { onClose: () => void }): VNode {
  const [typed, refusal] = [useSignal(''), useSignal<string | undefined>(undefined)];
  const play = (): void => {
    const code = parseCode(typed.value);
    refusal.value = code ? mismatchOf(code) : t('puzzles.code-shape');
    if (code && !refusal.value) playCode(code, today());
  };
  return (
    <Dialog title={t('puzzles.type-code')} onBack={onClose} onPress={enterInField(play)}>
      <input
        type="text"
        aria-label={t('puzzles.code')}
        maxLength={32}
        value={typed}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
      <p class={refusal.value ? 'bad' : 'dim'} role="status">
        {refusal.value ?? t('puzzles.code-shape')}
      </p>
      <Menu
        items={[
          { label: t('title.play'), run: play },
          { label: t('common.cancel'), run: onClose },
        ]}
      />
    </Dialog>
  );
}
