import type { Action, HeldControls } from './controls.ts';

/** In ticks: the wait before the first repeat, the gap after that, and the least that the gap shrinks to. */
const GAP = { first: 22, second: 11, least: 3 };

/** Repeats a held action faster and faster. It keeps its own time, so keys, pads, fingers and the mouse all repeat alike. */
export class HeldRepeat<Repeated extends Action> {
  private held: { readonly action: Repeated; gapTicks: number; ticksLeft: number } | undefined;

  constructor(private readonly controls: HeldControls) {}

  start(action: Repeated): void {
    this.held = { action, gapTicks: GAP.second, ticksLeft: GAP.first };
  }

  /** The action repeats no more until it is pressed again. */
  stop(): void {
    this.held = undefined;
  }

  /** Call it once a tick. It returns the action if that is due again. */
  tick(): Repeated | undefined {
    if (this.held && !this.controls.isHeld(this.held.action)) this.stop();
    const { held } = this;
    if (!held || --held.ticksLeft > 0) return undefined;
    held.ticksLeft = held.gapTicks;
    held.gapTicks = Math.max(held.gapTicks - 1, GAP.least);
    return held.action;
  }
}
