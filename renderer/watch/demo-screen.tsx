import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Leg } from '../../app/game/replay/replay.ts';
import { STARTING_LIVES } from '../../app/game/rules.ts';
import { t } from '../../app/text/catalogue.ts';
import { Board } from '../assets/board.tsx';
import { BoardScreen } from '../board/board-screen.tsx';
import { Hud } from '../board/hud.tsx';
import { levelTitle } from '../board/level-title.ts';
import { QuietBand } from '../board/quiet-band.tsx';
import { hands } from '../input/hands.ts';
import { goBack } from '../shell/navigation.ts';
import { useInterruptions } from '../shell/pause.ts';
import { useLoop } from '../shell/use-loop.ts';
import { rich } from '../text/rich.ts';
import { Viewer } from './viewer.ts';

/** What the title screen shows when it is left alone. Any key, or the end of the level, goes back. */
export function DemoScreen({ leg }: { leg: Leg }): VNode {
  const viewer = useMemo(() => new Viewer({ lives: STARTING_LIVES, legs: [leg] }, { isSilent: true }), [leg]);
  useInterruptions(goBack);
  useEffect(() => {
    addEventListener('click', goBack);
    return () => removeEventListener('click', goBack);
  }, []);
  useLoop({
    isRunning: true,
    tick: () => (viewer.isOver.value ? goBack() : viewer.tick()),
    draw: (progress) => viewer.gui.draw(progress),
  });
  const leave = (): boolean => {
    goBack();
    return true;
  };
  return (
    <BoardScreen level={leg.level} label={t('demo.title')} class="split" onPress={leave}>
      <Hud hud={viewer.gui.hud} />
      <div class="over-board">
        <Board label={t('play.board')} />
        <QuietBand stage={viewer.playback.game.stage}>
          {rich(hands.value === 'touch' ? 'demo.strip-touch' : 'demo.strip', { level: <bdi>{levelTitle(leg)}</bdi> })}
        </QuietBand>
      </div>
    </BoardScreen>
  );
}
