import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { t } from '../../../app/text/catalogue.ts';
import { useMusic } from '../../audio/music.ts';
import { playSound } from '../../audio/sounds.ts';
import { gameSpeed, reducesMotion } from '../../host/preferences.ts';
import type { Action } from '../../input/controls.ts';
import { focusFirst } from '../../input/focus.ts';
import { isForFingers } from '../../input/hands.ts';
import { Shortcut } from '../../input/key-cap.tsx';
import type { PressHandler } from '../../input/presses.ts';
import { FittedTitle } from '../../shell/fitted-title.tsx';
import { useInterruptions } from '../../shell/pause.ts';
import { Screen } from '../../shell/screen.tsx';
import { useLoop } from '../../shell/use-loop.ts';
import { History } from './history.tsx';
import type { Beat } from './kit.ts';
import type { LiveGame } from './live-game.ts';
import { Panels } from './panels.tsx';
import { ResultDialog } from './result-dialog.tsx';
import { StatusLine } from './status-line.tsx';

interface TableScreenProps<T extends GameTypes, B extends Beat> {
  readonly live: LiveGame<T, B>;
  /** `progress` runs from 0 to 1 through the present beat. With reduced motion it is always 1. */
  readonly draw: (progress: number) => void;
  readonly prompt: ComponentChildren;
  /** For the panel on the left. */
  readonly aside: ComponentChildren;
  /** The game's own controls, at the foot of the board. */
  readonly panel: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What every board game has around its board: the bar, the history, the status line, the menu and the result. */
export function TableScreen<T extends GameTypes, B extends Beat>({
  live,
  draw,
  prompt,
  aside,
  panel,
  children,
}: TableScreenProps<T, B>): VNode {
  const { manager, animation, kit } = live;
  const { status } = manager;
  const isMoving = animation.current.value !== undefined;
  const showsResult = status === 'over' && !isMoving && live.isResultNews.value;

  useMusic(kit.game.id, status !== 'paused' && !showsResult);
  // A game that is waiting for a human is not paused. A player by mail has to leave the window to send his move.
  useInterruptions(() => (manager.status === 'computer' || manager.status === 'replaying') && manager.pause());
  useLayoutEffect(() => () => manager.pause(), []);
  useLoop({
    isRunning: isMoving && status !== 'paused',
    speed: gameSpeed.value,
    tick: () => animation.tick(),
    draw: (between) => draw(reducesMotion.value ? 1 : animation.progress(between)),
  });
  // The focused button may have been removed when the status changed.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusFirst(document.querySelector('main'));
  });

  // After a click on a button, Enter must play and not click that again.
  useLayoutEffect(() => {
    const refocus = ({ detail }: MouseEvent): void => {
      if (detail > 0 && !document.querySelector('dialog[open]')) focusFirst(document.querySelector('main'));
    };
    addEventListener('click', refocus);
    return () => removeEventListener('click', refocus);
  }, []);

  const openMenu = (): void => {
    playSound('pause');
    live.open('menu');
  };
  const tools: readonly (readonly [Action, label: string, isOn: boolean, run: () => void])[] = [
    ['rewind', t('common.undo'), manager.canUndo, () => live.undo()],
    ['give-up', t('common.redo'), manager.canRedo, () => live.redo()],
    ['hint', t('play.hint'), status === 'human', () => live.hint()],
    ['back', t('tabletop.menu'), true, openMenu],
  ];
  const onPress: PressHandler = ({ action, isRepeat }) => {
    const tool = tools.find(([key]) => key === (action === 'pause' ? 'back' : action));
    if (!isRepeat) tool?.[3]();
    return tool !== undefined;
  };

  const buttons = tools.map(([action, label, isOn, run]) => (
    <button type="button" class="key" aria-disabled={!isOn} data-quiet onClick={run}>
      <Shortcut action={action} /> {label}
    </button>
  ));
  const history = (
    <>
      <h2>{t(kit.historyTitle)}</h2>
      <History live={live} />
    </>
  );
  return (
    <Screen
      label={t('tabletop.screen', { title: t(kit.title) })}
      class={`tabletop split ${kit.game.id}`}
      onPress={onPress}
      wings={[aside, history]}
    >
      <header class="top-bar">
        <FittedTitle text={t(kit.title)} />
        {!isForFingers.value && buttons}
      </header>
      <div class="over-board" data-phase={isMoving ? 'moving' : status}>
        {children}
      </div>
      <div class="side">
        {panel}
        <StatusLine live={live} prompt={prompt} />
        {isForFingers.value && <div class="key-row large-print">{buttons}</div>}
        {isForFingers.value && <div class="aside">{aside}</div>}
      </div>
      {status === 'paused' && <Panels live={live} />}
      {showsResult && <ResultDialog live={live} />}
    </Screen>
  );
}
