import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { worldOf } from '../../app/game/campaign.ts';
import { t } from '../../app/text/catalogue.ts';
import { Board } from '../assets/board.tsx';
import { isLoading } from '../assets/pictures.ts';
import { useMusic } from '../audio/music.ts';
import { playSound } from '../audio/sounds.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { levelSubtitle, levelTitle, levelWords } from '../board/level-title.ts';
import { offlineCopy } from '../host/host.ts';
import { gameSpeed } from '../host/preferences.ts';
import { hasFocus } from '../host/window-state.ts';
import { isDirection } from '../input/controls.ts';
import type { PressHandler } from '../input/presses.ts';
import { PauseDialog } from '../settings/pause-dialog.tsx';
import type { MenuItem } from '../shell/menu.tsx';
import { useInterruptions } from '../shell/pause.ts';
import { useLoop } from '../shell/use-loop.ts';
import { rich } from '../text/rich.ts';
import { BoardList } from './board-list.tsx';
import { ControlsList } from './controls-list.tsx';
import { DECKS } from './decks.ts';
import { HelpScreen, helpPageFor } from './help-screen.tsx';
import type { HelpTerms } from './live-help.ts';
import type { LivePlay } from './live-play.ts';
import { Prompts, Strip, WaitLabel } from './prompts.tsx';
import { PuzzleBoard } from './puzzle-board.tsx';
import { showMe } from './show-me.tsx';

interface PlayScreenProps {
  readonly play: LivePlay;
  readonly tick: () => void;
  /** The bar above the board. */
  readonly bar: ComponentChildren;
  readonly terms: HelpTerms;
  readonly onPress?: PressHandler;
  readonly pauseItems: readonly (MenuItem | false | undefined)[];
  /** More about this level, for the panel beside the board. */
  readonly aside?: ComponentChildren;
  /** Takes the place of the usual prompts. */
  readonly prompt?: ComponentChildren;
  /** Said when the game has nothing more pressing to say. */
  readonly tip?: ComponentChildren;
  readonly overBoard?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What Adventure and Practice share: the board, the bar, the keys and the pause menu. */
export function PlayScreen(props: PlayScreenProps): VNode {
  const { play, terms } = props;
  const { leg, game } = play.recorder;
  const { puzzleControls } = play;
  const [phase, isPaused] = [play.phase.value, play.isPaused.value];
  // All of a world's ground is on the sheet with its ladder. The landscape behind it is not waited for.
  const lacksGround = isLoading(`${worldOf(leg)}/ladder`);
  const wait = lacksGround && phase === 'playing' && <Strip>{t('screen.loading')}</Strip>;

  useMusic(worldOf(leg), !isPaused && game.outcome !== 'won' && !(game.isOver && play.mode === 'three-lives'));
  useInterruptions(() => !play.isWaiting && !play.win.value && play.pause());
  useOfflineCopy(phase !== 'ready', !play.isPuzzle && !isPaused && !play.isWaiting && phase !== 'ended');
  useLoop({
    isRunning: !isPaused && (hasFocus.value || !(play.isWaiting || phase === 'ended')),
    get speed() {
      return gameSpeed.peek() * play.hurry;
    },
    tick: () => {
      // Time does not run on a board that he cannot see yet.
      if (lacksGround) return;
      props.tick();
      puzzleControls?.tick();
      play.gui.tick();
    },
    draw: (progress) => play.gui.draw(progress),
  });

  const hint = (): void => void play.askForHint(terms);
  const onPress: PressHandler = (press) => {
    const { action, isRepeat } = press;
    if (puzzleControls?.onPress(press) || props.onPress?.(press)) return true;
    if (isDirection(action) && !isRepeat) puzzleControls?.step(action);
    if (isDirection(action) || (action === 'confirm' && !isRepeat)) play.go();
    if (isRepeat) return action !== undefined;
    if (action === 'give-up') play.giveUp();
    if (action === 'hint' && game.outcome === 'playing') hint();
    if (action === 'pause' || action === 'back') {
      playSound('pause');
      play.pause();
    }
    return action !== undefined;
  };

  const about = (
    <>
      <h2 class="clamped" dir="auto">
        {levelTitle(leg)}
      </h2>
      <p class="dim clamped">
        {leg.level.author
          ? rich('level.by', { subtitle: levelSubtitle(leg), author: <bdi>{leg.level.author}</bdi> })
          : levelSubtitle(leg)}
      </p>
      {leg.level.hint && !play.help.isNextFree && (
        <q dir="auto" class="clamped">
          {levelWords(leg.level, 'hint')}
        </q>
      )}
      {props.aside}
    </>
  );
  const keys = (
    <>
      <h2>{t('play.controls')}</h2>
      <ControlsList mode={play.mode} />
    </>
  );
  return (
    <BoardScreen
      level={leg.level}
      label={levelTitle(leg)}
      onPress={onPress}
      wings={[about, keys]}
      deck={DECKS[play.mode]}
    >
      {props.bar}
      <div class="over-board" data-phase={phase} aria-busy={lacksGround}>
        <Board label={t('play.board')} />
        {puzzleControls && <PuzzleBoard controls={puzzleControls} />}
        {!isPaused && <WaitLabel play={play} />}
        {props.overBoard}
      </div>
      <div class="prompts" aria-live="polite">
        {wait || props.prompt || (!isPaused && <Prompts play={play} tip={props.tip} />)}
      </div>
      {puzzleControls?.isListOpen.value && <BoardList controls={puzzleControls} stage={game.stage} />}
      {props.children}
      {isPaused && (
        <PauseDialog
          about={
            <p class="dim clamped">
              {rich('pause.about', { title: <bdi>{levelTitle(leg)}</bdi>, subtitle: levelSubtitle(leg) })}
            </p>
          }
          onResume={() => play.resume()}
          help={<HelpScreen opensAt={helpPageFor(leg.level)} />}
          items={[
            game.outcome === 'playing' && { label: t('play.hint'), run: hint },
            !play.win.value && {
              label: t('play.show-me'),
              run: () => void showMe(leg, terms),
            },
            puzzleControls?.isInPlay && {
              label: t('read.list'),
              run: () => {
                play.resume();
                puzzleControls.openList();
              },
            },
            ...props.pauseItems,
          ]}
        />
      )}
    </BoardScreen>
  );
}

/** The web page downloads the rest of itself once he has set off. */
function useOfflineCopy(hasSetOff: boolean, isAgainstTheClock: boolean): void {
  useLayoutEffect(() => (isAgainstTheClock ? offlineCopy?.postpone() : undefined), [isAgainstTheClock]);
  useLayoutEffect(() => {
    if (hasSetOff) offlineCopy?.keep();
  }, [hasSetOff]);
}
