import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Day, dayOf, parseCode } from '../../app/generator/calendar.ts';
import { DIFFICULTIES, type Difficulty } from '../../app/generator/difficulty.ts';
import { isBegun } from '../../app/play/half-done.ts';
import { marksEarned, type PuzzleMark } from '../../app/play/puzzle-marks.ts';
import { countIfSolved, dailyLevel, lastOpenDay, mismatchOf, solvedOn, streakOf } from '../../app/play/puzzles.ts';
import { bestOn, completeRecords, isWon } from '../../app/play/records.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { profile } from '../host/profile.ts';
import { enterInField } from '../input/presses.ts';
import { describeBest } from '../play/medal.tsx';
import { Marks } from '../play/puzzle-marks.tsx';
import { surroundings } from '../play/surroundings.ts';
import { Choice } from '../shell/choice.tsx';
import { copyText } from '../shell/clipboard.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { Page } from '../shell/page.tsx';
import { makeAhead, readyLevel } from '../workers/generator.ts';
import { Calendar, describeDay } from './calendar.tsx';
import { playCode, playDaily, playEndless, unmadeOn, upcomingEndless } from './play-puzzle.tsx';

const CLOCK_CHECK_MS = 10_000;
const EMOJI: Readonly<Record<PuzzleMark, string>> = { solved: '✅', gem: '💎', fewest: '👑' };

/** These are kept outside the screen, so that he comes back from a puzzle to the same day, even after midnight. */
const chosenDay = signal<Day>('');
const endlessDifficulty = signal<Difficulty>('medium');

function today(): Day {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

export function puzzlesScreen(day = today()): VNode {
  chosenDay.value = day;
  return <PuzzlesScreen />;
}

function PuzzlesScreen(): VNode {
  useMusic('title');
  const [now, isTyping, copied] = [useSignal(today()), useSignal(false), useSignal('')];
  useEffect(() => {
    const timer = setInterval(() => (now.value = today()), CLOCK_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  const [day, difficulty] = [chosenDay.value, endlessDifficulty.value];
  useEffect(() => makeAhead([...unmadeOn(day), upcomingEndless(difficulty)]), [day, difficulty]);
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

  const [solved, streak] = [solvedOn(profile, day), streakOf(profile, now.value)];
  const result = resultOf(day, streak);
  const copy = async (): Promise<void> => {
    copied.value = (await copyText(result)) ? result : '';
  };
  const first = DIFFICULTIES.find((each) => !solved.includes(each));
  return (
    <Page title={t('title.puzzles')} world="observatory" class="puzzles">
      <section>
        <h2>{day === now.value ? t('puzzles.today') : describeDay(day)}</h2>
        <div class="dailies">
          {DIFFICULTIES.map((each) => (
            <Daily day={day} difficulty={each} isInitial={each === first} />
          ))}
        </div>
        <div class="streak">
          <p>{t('puzzles.streak', { count: streak })}</p>
          {solved.length > 0 && (
            <button type="button" class="key" onClick={copy}>
              {copied.value === result ? t('puzzles.copied') : t('puzzles.copy')}
            </button>
          )}
        </div>
      </section>
      <Calendar
        chosen={day}
        today={now.value}
        last={lastOpenDay(profile, now.value)}
        onChoose={(each) => (chosenDay.value = each)}
      />
      <section>
        <h2>{t('puzzles.endless')}</h2>
        <Choice
          label={t('puzzles.difficulty')}
          options={DIFFICULTIES.map((each) => [each, t(`difficulty.${each}`)] as const)}
          value={difficulty}
          onChange={(each) => (endlessDifficulty.value = each)}
        />
        <Menu
          items={[
            { label: t('puzzles.play-endless'), isInitial: !first, run: () => playEndless(difficulty) },
            { label: t('puzzles.type-code'), run: () => (isTyping.value = true) },
          ]}
        />
      </section>
      {isTyping.value && <CodeDialog onClose={() => (isTyping.value = false)} />}
    </Page>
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
        maxLength={24}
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
