import { TICKS_PER_SECOND } from '../../app/game/rules.ts';

/** After a longer gap between frames the rest is dropped: a burst of unseen ticks would cost a life. */
const MOST_TICKS_A_FRAME = 4;

/** Turns frames, at whatever rate the screen shows them, into ticks at 60 a second. */
export class FixedStep {
  /** How far the present lies toward the next tick. From halfway, a 60 Hz screen's jitter never skips or doubles one. */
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
