import type { Direction } from '../../app/game/command.ts';
import type { BindableAction } from '../../app/profile/settings.ts';

export type Action = BindableAction | 'confirm' | 'back';

export const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];

export function isDirection(action: Action | undefined): action is Direction {
  return DIRECTIONS.includes(action as Direction);
}

/** What is held down, on every keyboard and gamepad together, and in what order it was pressed. */
export class HeldControls {
  /** The held actions, by the key or button that holds each. */
  private readonly held = new Map<string, Action>();
  private readonly pressedAt = new Map<Action, number>();
  private presses = 0;

  /** Counts presses: a later press has a higher number. */
  get now(): number {
    return this.presses;
  }

  press(source: string, action: Action): void {
    if (this.held.get(source) === action) return;
    this.held.set(source, action);
    this.pressedAt.set(action, ++this.presses);
  }

  release(source: string): void {
    this.held.delete(source);
  }

  /** A key let go in another window sends no key-up here. */
  releaseAll(): void {
    this.held.clear();
  }

  isHeld(action: Action): boolean {
    return [...this.held.values()].includes(action);
  }

  /** The value of `now` at the action's last press, or 0 if it has never been pressed. */
  lastPressed(action: Action): number {
    return this.pressedAt.get(action) ?? 0;
  }

  /** Whether the action is held, or has been pressed since `now` had the value `since`. */
  isActive(action: Action, since: number): boolean {
    return this.isHeld(action) || this.lastPressed(action) > since;
  }
}

export const controls = new HeldControls();
