import { TICKS_PER_SECOND } from '../../app/game/rules.ts';

/** Any more ticks that are due in one frame are dropped, since a burst of unseen ticks could cost a life. */
const MOST_TICKS_A_FRAME = 4;
/** A speed that has lasted this long is no longer being eased. */
const STEADY_MS = 100;

/** Turns frames, at whatever rate the screen shows them, into ticks at 60 a second. */
export class FixedStep {
  /**
   * The fraction of a tick that has built up. It starts at a half, so that a 60 Hz screen's jitter never skips or
   * doubles a tick.
   */
  progress = 0.5;
  private lastMs: number | undefined;
  private lastSpeed: number | undefined;
  private steadyAtMs: number | undefined;

  /** How many ticks are due at a frame's time. */
  advance(nowMs: number, speed = 1): number {
    const elapsedTicks = ((nowMs - (this.lastMs ?? nowMs)) * TICKS_PER_SECOND) / 1000;
    this.lastMs = nowMs;
    this.recentreOnceSteady(nowMs, speed);
    const due = this.progress + Math.min(elapsedTicks, MOST_TICKS_A_FRAME) * speed;
    this.progress = due % 1;
    return Math.floor(due);
  }

  /** A change of speed leaves the fraction anywhere, which could make the next press show a frame late. */
  private recentreOnceSteady(nowMs: number, speed: number): void {
    if (speed !== (this.lastSpeed ?? speed)) this.steadyAtMs = nowMs + STEADY_MS;
    this.lastSpeed = speed;
    if (this.steadyAtMs === undefined || nowMs < this.steadyAtMs) return;
    this.progress = 0.5;
    this.steadyAtMs = undefined;
  }
}
