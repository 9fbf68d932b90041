import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { SEED_COUNT } from '../../app/game/rules.ts';
import { type PracticeMode, usualModeOf } from '../../app/play/play-mode.ts';
import { isWon } from '../../app/play/records.ts';
import { t } from '../../app/text/catalogue.ts';
import { isExported } from '../host/host.ts';
import { profile } from '../host/profile.ts';
import type { PressHandler } from '../input/presses.ts';
import type { MenuItem } from '../shell/menu.tsx';
import { goBack, openScreen } from '../shell/navigation.ts';
import { rich } from '../text/rich.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { ChallengeBanner, challengeItem, RivalLine } from './challenge.tsx';
import { friendsItem } from './friends-screen.tsx';
import type { LivePractice } from './live-practice.ts';
import { PlayScreen } from './play-screen.tsx';
import { type Intent, intentOf } from './practice-input.ts';
import { keyCaps, Strip } from './prompts.tsx';
import { PuzzleBar } from './puzzle-bar.tsx';
import { MarkList } from './puzzle-marks.tsx';
import { TrialBar, TrialResult, TrialTimes, watchBestItem } from './time-trial.tsx';
import { WinCard } from './win-card.tsx';

interface PracticeViewProps {
  readonly practice: LivePractice;
  /** The label of the menu item that leaves the level. */
  readonly leaveLabel: string;
  /** Opens the same level again, to be played in the other way. */
  readonly playAs: (mode: PracticeMode) => void;
  readonly next?: MenuItem;
  /** For a level or a pack that has arrived, and is not yet his. */
  readonly keep?: MenuItem;
  /** Extra items for the pause menu. */
  readonly more?: readonly (MenuItem | undefined)[];
  /** Shown over the board in place of any prompt. */
  readonly report?: ComponentChildren;
}

/** One level by itself, as a puzzle or a time trial. */
export function PracticeView({
  practice,
  leaveLabel,
  playAs,
  next,
  keep,
  more = [],
  report,
}: PracticeViewProps): VNode {
  const { play, state } = practice;
  const { leg, game } = play.recorder;
  const { isPuzzle } = play;
  useKeeping(practice);

  const restart = (): void => {
    practice.tryAgain();
    play.resume();
  };
  const actions: Partial<Record<Intent, () => void>> = {
    undo: () => practice.press('undo'),
    redo: () => practice.press('redo'),
    restart,
    'restart-and-go': () => {
      restart();
      play.go();
    },
    step: () => practice.stepOnce(),
    'stop-stepping': () => practice.stopStepping(),
    leave: goBack,
  };
  const onPress: PressHandler = (press) => {
    const intent = intentOf(practice.state, press, practice.practice.mode);
    actions[intent]?.();
    return intent !== 'pass';
  };

  const tryAgain = { label: t(isPuzzle ? 'controls.start-again' : 'practice.try-again'), run: restart };
  const leave = { label: leaveLabel, run: goBack };
  const watch = {
    label: t('practice.watch'),
    run: () => openScreen(<WatchScreen replay={play.recorder.toReplay()} isScored={!leg.level.rules} />),
  };
  const canRace = isWon(profile, leg.level) || !practice.practice.keepsRecords;
  const otherWay = isPuzzle
    ? canRace && { label: t('trial.title'), run: () => playAs('time-trial') }
    : usualModeOf(leg.level) === 'puzzle' && { label: t('trial.as-puzzle'), run: () => playAs('puzzle') };
  // A puzzle has these two in its bar.
  const jumps = !isPuzzle &&
    state !== 'won' && [
      practice.canUndo.value && { label: t('common.undo'), run: () => practice.undo() },
      practice.canRedo.value && { label: t('common.redo'), run: () => practice.redo() },
    ];
  const otherSeed = game.stage.hasChance && {
    label: t('practice.seed', { seed: practice.seed.value, count: SEED_COUNT }),
    run: () => practice.tryAgain((practice.seed.value % SEED_COUNT) + 1),
  };

  const { rival, news } = practice.practice;
  const isHelped = !isPuzzle && (practice.isHelped.value || news.isAided);
  const challenge =
    !isExported && state === 'won' && challengeItem(leg, { mode: practice.practice.mode, isHelped }, rival);
  const friends = isExported ? undefined : friendsItem(leg, () => practice.practice.noteHint());
  // The answer to a challenge is the next thing to do, so it has the focus.
  const [first, later] = rival ? [[challenge], [friends, keep]] : [[next], [challenge, friends, keep]];

  const words = promptOf(practice);
  const tip = practice.notice.value ?? (practice.tip.value && (`tip.${practice.tip.value}` as const));
  const hasResult = play.phase.value === 'ended' && state === 'won';
  return (
    <PlayScreen
      play={play}
      tick={() => practice.tick()}
      bar={isPuzzle ? <PuzzleBar practice={practice} /> : <TrialBar practice={practice} />}
      terms={practice.terms}
      onPress={onPress}
      prompt={words && <Strip>{words}</Strip>}
      tip={tip && rich(tip, keyCaps())}
      overBoard={
        rival
          ? play.phase.value === 'ready' && <ChallengeBanner rival={rival} stage={game.stage} level={leg.level} />
          : report
      }
      aside={
        <>
          {rival && <RivalLine rival={rival} />}
          {isPuzzle ? (
            practice.practice.keepsRecords && <MarkList level={leg.level} />
          ) : (
            <TrialTimes practice={practice} />
          )}
        </>
      }
      pauseItems={[
        ...(jumps || []),
        tryAgain,
        otherSeed,
        otherWay,
        !isPuzzle && watchBestItem(leg.level),
        friends,
        keep,
        ...more,
        leave,
      ]}
    >
      {hasResult && isPuzzle && (
        <WinCard practice={practice} onPress={onPress} items={[...first, tryAgain, otherWay, watch, ...later, leave]} />
      )}
      {hasResult && !isPuzzle && (
        <TrialResult practice={practice} items={[...first, tryAgain, watch, ...later, leave]} />
      )}
    </PlayScreen>
  );
}

/** Stores the puzzle when he leaves it, and when the page is closed or hidden, since a phone may never wake it again. */
function useKeeping({ practice }: LivePractice): void {
  useEffect(() => {
    const leaving = new AbortController();
    const keep = (): void => practice.leave();
    addEventListener('beforeunload', keep, leaving);
    document.addEventListener('visibilitychange', keep, leaving);
    return () => {
      leaving.abort();
      keep();
    };
  }, [practice]);
}

function promptOf({ state, isRewinding, play }: LivePractice): ComponentChildren {
  if (isRewinding.value) return t('practice.rewinding');
  if (state === 'dying' || state === 'lost') return rich(play.isPuzzle ? 'history.down' : 'practice.down', keyCaps());
  const isStepping = state === 'stepping' && !play.help.hint.value;
  return isStepping && rich('practice.stepping', { ...keyCaps(), tick: <span data-ticks>{play.gui.hud.ticks}</span> });
}
