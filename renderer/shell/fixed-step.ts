import { TICKS_PER_SECOND } from '../../app/game/rules.ts';

/** Any more ticks that are due in one frame are dropped, since a burst of unseen ticks could cost a life. */
const MOST_TICKS_A_FRAME = 4;

/** Turns frames, at whatever rate the screen shows them, into ticks at 60 a second. */
export class FixedStep {
  /**
   * The fraction of a tick that has built up. It starts at a half, so that a 60 Hz screen's jitter never skips or
   * doubles a tick.
   */
  progress = 0.5;
  private lastMs: number | undefined;

  /** How many ticks are due at a frame's time. */
  advance(nowMs: number, speed = 1): number {
    const elapsedTicks = ((nowMs - (this.lastMs ?? nowMs)) * TICKS_PER_SECOND) / 1000;
    this.lastMs = nowMs;
    const due = this.progress + Math.min(elapsedTicks, MOST_TICKS_A_FRAME) * speed;
    this.progress = due % 1;
    return Math.floor(due);
  }
}
