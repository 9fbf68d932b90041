import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import type { Level } from '../../app/game/level.ts';
import { type Day, makeCode, type PuzzleCode, type PuzzleKind } from '../../app/generator/calendar.ts';
import { DIFFICULTIES, type Difficulty } from '../../app/generator/difficulty.ts';
import { friendsOn } from '../../app/play/challenge.ts';
import { type PracticeMode, usualModeOf } from '../../app/play/play-mode.ts';
import {
  codeOf,
  codeOfDay,
  dailyLevel,
  dayOfCode,
  generatorOf,
  keepDaily,
  keepEndless,
  NO_PACK,
  seriesOf,
  solvedOn,
  unfinishedEndless,
} from '../../app/play/puzzles.ts';
import { notePlayed } from '../../app/play/recent.ts';
import { t } from '../../app/text/catalogue.ts';
import { playSound } from '../audio/sounds.ts';
import { host } from '../host/host.ts';
import { openPack } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { LivePractice } from '../play/live-practice.ts';
import { PracticeView } from '../play/practice-view.tsx';
import type { MenuItem } from '../shell/menu.tsx';
import { goBack, openScreen, replaceScreen } from '../shell/navigation.ts';
import { unlessFailed } from '../shell/notices.tsx';
import { makeAhead, readyLevel } from '../workers/generator.ts';
import { drawCode, withGenerated } from '../workshop/making-screen.tsx';
import { editLevel } from '../workshop/open-editor.tsx';

/** The next code of each endless series. It is drawn early, so that its level can be generated in the background. */
const upcoming = new Map<string, PuzzleCode>();

/** A code that has turned out to have no room gives way to another. */
export function upcomingEndless(kind: PuzzleKind): PuzzleCode {
  const drawn = upcoming.get(seriesOf(kind));
  const code = drawn && readyLevel(drawn) !== null ? drawn : drawCode(kind);
  upcoming.set(seriesOf(kind), code);
  return code;
}

/** The day's puzzles that he has not opened yet. */
export function unmadeOn(day: Day): PuzzleCode[] {
  return DIFFICULTIES.filter((each) => !dailyLevel(profile, day, each)).map((each) => codeOfDay(day, each));
}

export function playDaily(day: Day, difficulty: Difficulty): void {
  const code = codeOfDay(day, difficulty);
  const harder = DIFFICULTIES.slice(DIFFICULTIES.indexOf(difficulty) + 1).find(
    (each) => !solvedOn(profile, day).includes(each),
  );
  const play = (level: Level): void => {
    notePlayed(profile, { kind: 'daily', day, difficulty });
    const playHarder = harder && (() => playDaily(day, harder));
    open(level, { ...code, generator: generatorOf(level) }, () => unmadeOn(day), playHarder);
  };
  const kept = dailyLevel(profile, day, difficulty);
  const keepAndPlay = (level: Level): void => {
    keepDaily(profile, day, difficulty, level);
    play(dailyLevel(profile, day, difficulty) ?? level);
  };
  if (kept) play(kept);
  else withGenerated(code, keepAndPlay);
}

/** Plays the endless puzzle that he left unsolved, or a new one if there is none or he skips it. */
export function playEndless(kind: PuzzleKind, skips = false): void {
  const play = (level: Level, code: PuzzleCode): void => {
    notePlayed(profile, { kind: 'endless', ...kind });
    const playNext = (): void => playEndless(kind, true);
    open(level, code, () => [upcomingEndless(kind)], playNext, true);
  };
  const kept = skips ? undefined : unfinishedEndless(profile, kind);
  const code = upcomingEndless(kind);
  const keepAndPlay = (level: Level): void => {
    upcoming.delete(seriesOf(kind));
    keepEndless(profile, code, level);
    play(level, code);
  };
  if (kept) play(kept.level, kept.code);
  else withGenerated(code, keepAndPlay);
}

/** A day's code opens that day's puzzle, so that solving it counts for the day and the streak. */
export function playCode(code: PuzzleCode, today: Day): void {
  const day = dayOfCode(code, today);
  const kept = day && dailyLevel(profile, day, code.difficulty);
  if (day && (!kept || generatorOf(kept) === code.generator)) playDaily(day, code.difficulty);
  else withGenerated(code, playLoose);
}

/** Plays a level that belongs to no pack, day or series. */
export function playLoose(level: Level): void {
  notePlayed(profile, { kind: 'loose', text: makeLevel(level) });
  open(level, codeOf(level), () => []);
}

function open(
  level: Level,
  code: PuzzleCode | undefined,
  ahead: () => PuzzleCode[],
  playNext?: () => void,
  maySkip = false,
): void {
  const leaveFor = (label: string): MenuItem | undefined =>
    playNext && {
      label,
      run: () => {
        goBack();
        playNext();
      },
    };
  const subtitle =
    code && t('puzzles.subtitle', { difficulty: t(`difficulty.${code.difficulty}`), code: makeCode(code) });
  // A level with no code has come from a friend, so Continue leads back to the best result that he was sent on it.
  const mode = usualModeOf(level);
  const rival = code ? undefined : friendsOn(profile, level).find((each) => each.mode === mode);
  const practice = new LivePractice({ number: code ? 0 : 1, level, subtitle }, () => NO_PACK, mode, rival);
  playSound('level-start');
  openScreen(
    <PuzzleScreen
      practice={practice}
      ahead={ahead}
      next={leaveFor(t('puzzles.next'))}
      skip={maySkip ? leaveFor(t('puzzles.skip')) : undefined}
    />,
  );
}

interface PuzzleScreenProps {
  readonly practice: LivePractice;
  readonly ahead: () => PuzzleCode[];
  readonly next: MenuItem | undefined;
  readonly skip: MenuItem | undefined;
}

function PuzzleScreen(props: PuzzleScreenProps): VNode {
  const { practice, ahead, next, skip } = props;
  const playAs = (mode: PracticeMode): void =>
    replaceScreen(
      <PuzzleScreen {...props} practice={new LivePractice(practice.practice.level, () => NO_PACK, mode)} />,
    );
  useEffect(() => makeAhead(ahead()), []);
  const edit = { label: t('puzzles.edit'), run: () => void editCopy(practice.practice.level.level) };
  return (
    <PracticeView
      practice={practice}
      leaveLabel={t('practice.leave')}
      playAs={playAs}
      next={next}
      more={[skip, edit]}
    />
  );
}

/** The copy is saved in the pack Imported. */
async function editCopy(level: Level): Promise<void> {
  const copy = unlessFailed(
    await host.request('add-level', { packId: NO_PACK.id, fileName: 'level1.txt', text: makeLevel(level) }),
  );
  if (!copy) return;
  await openPack(copy.packId);
  await editLevel(copy);
}
