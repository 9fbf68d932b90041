import type { TextId } from '../text/catalogue.ts';
import type { BodyMove } from './bodies.ts';
import type { Switches } from './changes.ts';
import type { Effect, TimedEffect } from './effects.ts';
import type { Gem } from './elements/gem.ts';
import type { Key } from './elements/key.ts';
import type { PickUp } from './elements/pick-up.ts';
import type { PortalPair } from './elements/portal.ts';
import type { Shooter } from './elements/shooter.ts';
import type { Cell } from './level.ts';

export type DeathCause = 'enemy' | 'fell' | 'gave-up';

/** One kind of thing that Ricky can do to a level. Hints, undo and sound need nothing else about it. */
export interface ChangeKind {
  readonly name: string;
  /** In sounds/. Null if it makes no sound of its own. */
  readonly sound: string | null;
  /** How a hint asks for it, given the `way` that he must be going. Null if he causes it only by where he walks. */
  readonly hint: TextId | null;
  /** How a hint says that it lost the level. The message is given the number of changes `since`. */
  readonly blame: TextId;
  /** How the game offers it under the pointer. It is given the `way`, and is null where `hint` is. */
  readonly order: TextId | null;
  /** How a screen reader is told that it has happened. Null if it is enough to say where things are afterwards. */
  readonly news: TextId | null;
}

export interface ChangeEvent {
  readonly type: 'changed';
  readonly kind: ChangeKind;
  /** The lever's cell, the plank that he left, or the cell that a crate was pushed from. */
  readonly cell: Cell;
  /** Whether a level's `changes` counts it. A push counts only if a crate then drops or leaves the board. */
  readonly isCounted: boolean;
  /** What it set, if it is the work of a mechanism. */
  readonly switches?: Partial<Switches>;
}

export type GameEvent =
  | ChangeEvent
  | { readonly type: 'bridge-stepped-on'; readonly cell: Cell }
  | { readonly type: 'planks-fell'; readonly cells: readonly Cell[] }
  /** One for every cell that a crate goes, pushed or settling, in order. */
  | { readonly type: 'crate-moved'; readonly cell: Cell; readonly to: Cell; readonly how: BodyMove['how'] }
  | { readonly type: 'crate-landed' | 'crate-lost' | 'crate-smashed'; readonly cell: Cell }
  /** One for every cell that the robot goes, in order. */
  | {
      readonly type: 'robot-moved';
      readonly cell: Cell;
      readonly to: Cell;
      readonly how: BodyMove['how'];
      readonly isOnCrate: boolean;
    }
  | { readonly type: 'robot-lost' | 'robot-smashed'; readonly cell: Cell }
  | { readonly type: 'portal-passed'; readonly cell: Cell; readonly to: Cell; readonly pair: PortalPair }
  | { readonly type: 'rope-caught' | 'belt-boarded'; readonly cell: Cell }
  | { readonly type: 'gem-taken'; readonly cell: Cell; readonly gem: Gem }
  | { readonly type: 'level-started' }
  | { readonly type: 'started-falling' }
  | { readonly type: 'landed' }
  | { readonly type: 'shooter-warned'; readonly shooter: Shooter }
  | { readonly type: 'shooter-fired'; readonly shooter: Shooter }
  | { readonly type: 'key-taken'; readonly key: Key; readonly points: number }
  | { readonly type: 'doors-opened' }
  | { readonly type: 'pickup-taken'; readonly pickup: PickUp; readonly effect: Effect; readonly points: number }
  | { readonly type: 'effect-ended'; readonly effect: TimedEffect }
  | { readonly type: 'died'; readonly cause: DeathCause }
  | { readonly type: 'respawned' }
  | {
      readonly type: 'level-won';
      readonly finishPoints: number;
      readonly timeBonus: number;
      readonly gems: number;
      readonly gemPoints: number;
      readonly scoreBefore: number;
    }
  | { readonly type: 'run-ended'; readonly victory: boolean };

export type Emit = (event: GameEvent) => void;

export function isChange(event: GameEvent): event is ChangeEvent {
  return event.type === 'changed';
}

export function isCountedChange(event: GameEvent): event is ChangeEvent {
  return isChange(event) && event.isCounted;
}

/** Its type or, for a change, the name of its kind. */
export function nameOfEvent(event: GameEvent): string {
  return isChange(event) ? event.kind.name : event.type;
}
