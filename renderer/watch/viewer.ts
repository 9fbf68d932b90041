import { signal } from '@preact/signals';
import { Playback } from '../../app/game/replay/playback.ts';
import type { Replay } from '../../app/game/replay/replay.ts';
import { GuiController, type GuiOptions } from '../board/gui-controller.ts';

/** As in play, the picture holds for a moment on a death or a win. */
const HOLD_TICKS = 60;

/** Shows a replay. */
export class Viewer {
  readonly playback: Playback;
  readonly gui: GuiController;
  readonly position = signal(0);
  /** True once the last tick, and what it led to, have been seen. */
  readonly isOver = signal(false);
  private holdTicks = HOLD_TICKS / 2;

  constructor(replay: Pick<Replay, 'lives' | 'legs'>, options?: GuiOptions) {
    this.playback = new Playback(replay);
    this.gui = new GuiController(this.playback, options);
  }

  tick(): void {
    const { playback } = this;
    if (this.holdTicks > 0) {
      this.holdTicks--;
    } else if (playback.isFinished) {
      this.isOver.value = true;
    } else {
      playback.step();
      this.position.value = playback.tick;
      if (playback.game.outcome !== 'playing') this.holdTicks = HOLD_TICKS;
    }
    this.gui.tick();
  }

  /** Starts again from the beginning, for a replay that loops. */
  restart(): void {
    this.seek(0);
    this.holdTicks = HOLD_TICKS / 2;
  }

  seek(tick: number): void {
    this.playback.seek(tick);
    this.position.value = this.playback.tick;
    this.isOver.value = false;
    this.holdTicks = 0;
    this.gui.tick();
  }
}
