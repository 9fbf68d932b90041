import { type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { worldOf } from '../../app/game/campaign.ts';
import type { ParsedLevel } from '../../app/game/formats/level-text.ts';
import { problem } from '../../app/game/formats/problem.ts';
import type { Pack, PackFile, PackLevel } from '../../app/game/pack.ts';
import { chosenIn, isKeepable } from '../../app/game/pack.ts';
import { finaleOf } from '../../app/game/pack-paths.ts';
import { stillOf } from '../../app/picture/still.ts';
import type { Challenge } from '../../app/play/challenge.ts';
import { type PracticeMode, usualModeOf } from '../../app/play/play-mode.ts';
import { notePlayed, pastimeOf } from '../../app/play/recent.ts';
import { isWon } from '../../app/play/records.ts';
import { earnedEnding, sceneDueBefore } from '../../app/play/story.ts';
import { t } from '../../app/text/catalogue.ts';
import { EMPTY_GRID } from '../../app/workshop/level-editing.ts';
import { Board, drawScene } from '../assets/board.tsx';
import { playSound } from '../audio/sounds.ts';
import { isExported } from '../host/host.ts';
import { profile } from '../host/profile.ts';
import { PracticeView } from '../play/practice-view.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { goBack, replaceScreen } from '../shell/navigation.ts';
import { Screen } from '../shell/screen.tsx';
import { tellScene } from '../story/scene-screen.tsx';
import { keepItem } from './keeping.ts';
import { LevelReport } from './level-report.tsx';
import { editLevel } from './open-editor.tsx';
import { WatchedLevel } from './watched-level.ts';

function gone(): ParsedLevel {
  return { level: null, problems: [problem('unreadable', t('report.gone'))] };
}

/** The file name of the level that was last played, so that the map opens where he left off. */
export const lastPractised = signal<string | undefined>(undefined);

export function practiceScreen(
  pack: ReadonlySignal<Pack>,
  fileName: string,
  mode?: PracticeMode,
  isOverMap = false,
  challenge?: Challenge,
): VNode {
  lastPractised.value = fileName;
  playSound('level-start');
  return <PracticeScreen level={new WatchedLevel(pack, fileName, mode, challenge)} isOverMap={isOverMap} />;
}

function PracticeScreen({ level, isOverMap }: { level: WatchedLevel; isOverMap: boolean }): VNode | false {
  const { pack, file, practice, following } = level;
  useLayoutEffect(() => {
    if (practice) notePlayed(profile, pastimeOf(pack.value.id, practice.practice.level));
  }, [practice]);
  const edit = isExported
    ? undefined
    : file && {
        label: t(isKeepable(pack.value) ? 'puzzles.edit' : 'workshop.edit'),
        run: () => void editLevel(chosenIn(pack.value, file)),
      };
  if (!practice) return !isExported && <BrokenLevel file={file} edit={edit} />;

  const { play } = practice;
  const isRacing = play.mode !== usualModeOf(play.recorder.leg.level);
  const goOn = (entry: PackLevel): void => {
    // A racer goes on racing, as far as he has solved.
    const mode = isRacing && isWon(profile, entry.level) ? 'time-trial' : undefined;
    tellScene(sceneDueBefore(profile, pack.value, entry), () =>
      replaceScreen(practiceScreen(pack, entry.fileName, mode, isOverMap)),
    );
  };
  const ending = file?.fileName === finaleOf(pack.value)?.fileName ? earnedEnding(profile, pack.value) : undefined;
  // Where paths fork he chooses his own way on, and sees what his win has changed.
  const choosesWay =
    isOverMap && pack.value.graph?.hasPaths && !(isRacing && following && isWon(profile, following.level));
  const next =
    following && !choosesWay
      ? { label: t('play.next-level'), run: () => goOn(following) }
      : ending || choosesWay
        ? { label: t('story.go-on'), run: () => tellScene(ending, goBack) }
        : undefined;
  const isReported = !file?.isShipped || file.problems.length > 0 || level.hasReloaded;
  return (
    <PracticeView
      practice={practice}
      next={next}
      playAs={(mode) => replaceScreen(practiceScreen(pack, level.fileName, mode, isOverMap, level.challenge))}
      keep={keepItem(pack.value, file)}
      more={[edit]}
      leaveLabel={t('practice.leave')}
      report={
        !isExported &&
        isReported &&
        play.phase.value === 'ready' && (
          <LevelReport file={file ?? gone()} heroRow={play.recorder.game.stage.hero.home.row} />
        )
      }
    />
  );
}

/** A file that has not been playable since it was opened: as much of it as can be shown, and what is wrong. */
function BrokenLevel({ file, edit }: { file: PackFile | undefined; edit: MenuItem | undefined }): VNode {
  useLayoutEffect(() => {
    drawScene({
      backdrop: stillOf(file?.level ?? { grid: EMPTY_GRID }, worldOf(file ?? { number: 1, level: null })),
      sprites: [],
    });
  }, [file]);
  return (
    <Screen label={t('report.broken')} class="split">
      <header class="top-bar">
        <h1>{file?.fileName ?? t('report.no-file')}</h1>
        <Menu items={[edit]} />
        <Menu items={[{ label: t('common.back'), run: goBack }]} />
      </header>
      <div class="over-board">
        <Board label={t('play.board')} />
        <LevelReport file={file ?? gone()} />
      </div>
    </Screen>
  );
}
