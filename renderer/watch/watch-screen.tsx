import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { worldOf } from '../../app/game/campaign.ts';
import { REPLAY_EXTENSION } from '../../app/game/formats/replay-text.ts';
import type { Replay } from '../../app/game/replay/replay.ts';
import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { attempt } from '../../app/host/transact.ts';
import { replayFileText } from '../../app/storage/replay-bytes.ts';
import { t } from '../../app/text/catalogue.ts';
import { Board } from '../assets/board.tsx';
import { useMusic } from '../audio/music.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { Hud, PuzzleHud } from '../board/hud.tsx';
import { host } from '../host/host.ts';
import { stayAwake } from '../host/wake-lock.ts';
import type { PressHandler } from '../input/presses.ts';
import { usePresses } from '../input/presses.ts';
import { goBack } from '../shell/navigation.ts';
import { tell, unlessFailed } from '../shell/notices.tsx';
import { useInterruptions } from '../shell/pause.ts';
import { useLoop } from '../shell/use-loop.ts';
import { formatClock } from '../text/format.ts';
import { Viewer } from './viewer.ts';

const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
const WAKE_EVERY_MS = 10_000;
const SEEK_TICKS = 2 * TICKS_PER_SECOND;

interface WatchScreenProps {
  readonly replay: Replay;
  /** False for a puzzle's solution, which is shown with no score. */
  readonly isScored?: boolean;
  readonly fromTick?: number;
}

export function WatchScreen({ replay, isScored = true, fromTick = 0 }: WatchScreenProps): VNode {
  const viewer = useMemo(() => {
    const made = new Viewer(replay, { isScored });
    if (fromTick > 0) made.seek(fromTick);
    return made;
  }, [replay]);
  const { playback, gui } = viewer;
  const isPaused = useSignal(false);
  const speed = useSignal(1);
  const isRunning = !isPaused.value && !viewer.isOver.value;

  // Reading this signal renders the screen again at each new level.
  gui.hud.levelNumber.value;
  useMusic(worldOf(playback.leg), isRunning);
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(stayAwake, WAKE_EVERY_MS);
    return () => clearInterval(timer);
  }, [isRunning]);
  useInterruptions(() => {
    isPaused.value = true;
  });
  useLoop({ isRunning, speed: speed.value, tick: () => viewer.tick(), draw: (progress) => gui.draw(progress) });

  const playOrPause = (): void => {
    isPaused.value = isRunning;
    if (viewer.isOver.value) viewer.seek(0);
  };
  const nextSpeed = (): void => {
    speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length] ?? 1;
  };
  const onPress: PressHandler = ({ action, isRepeat }) => {
    if (action === 'pause' && !isRepeat) playOrPause();
    return action === 'pause';
  };
  const save = async (): Promise<void> => {
    const fileName = `replay.${REPLAY_EXTENSION}`;
    const file = unlessFailed(
      await attempt('file.not-saved', { fileName }, () => ({ fileName, text: replayFileText(replay) })),
    );
    if (file) tell((await host.request('export-text', file)).notice);
  };

  return (
    <BoardScreen level={playback.leg.level} label={t('watch.title')} class="split watch" onPress={onPress}>
      {isScored ? <Hud hud={gui.hud} /> : <PuzzleHud hud={gui.hud} leg={playback.leg} />}
      <div class="over-board">
        <Board label={t('play.board')} />
      </div>
      <div class="side">
        <div class="transport">
          <button type="button" class="key" onClick={playOrPause}>
            {viewer.isOver.value ? t('watch.again') : isPaused.value ? t('watch.play') : t('watch.pause')}
          </button>
          <button type="button" class="key" onClick={nextSpeed}>
            {t('watch.speed', { speed: speed.value })}
          </button>
          <span class="transport-clock">
            {useComputed(() => formatClock(viewer.position.value))} / {formatClock(playback.lengthTicks)}
          </span>
          {!playback.leg.level.trial && (
            <button type="button" class="key" onClick={save}>
              {t('watch.save')}
            </button>
          )}
          <button type="button" class="key" onClick={goBack}>
            {t('watch.close')}
          </button>
        </div>
        <SeekBar viewer={viewer} onConfirm={playOrPause} />
      </div>
    </BoardScreen>
  );
}

function SeekBar({ viewer, onConfirm }: { viewer: Viewer; onConfirm: () => void }): VNode {
  const { playback } = viewer;
  const seek = (tick: number): void => {
    viewer.seek(tick);
    viewer.gui.draw(1);
  };
  const bar = usePresses<HTMLInputElement>(({ action, isRepeat }) => {
    if (action === 'confirm' && !isRepeat) onConfirm();
    // A long run would take too many presses at two seconds each.
    const stepTicks = Math.max(SEEK_TICKS, playback.lengthTicks / 100);
    if (action === 'left' || action === 'right') seek(playback.tick + (action === 'left' ? -1 : 1) * stepTicks);
    return action === 'confirm' || action === 'left' || action === 'right';
  });
  return (
    <input
      ref={bar}
      type="range"
      class="seek-bar"
      data-initial
      aria-label={t('watch.position')}
      max={playback.lengthTicks}
      value={viewer.position}
      onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
    />
  );
}
