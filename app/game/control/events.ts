import type { Colour } from '../changes.ts';
import type { Effect, TimedEffect } from '../effects.ts';
import type { Bridge } from '../elements/bridge.ts';
import type { Gem } from '../elements/gem.ts';
import type { Key } from '../elements/key.ts';
import type { PickUp } from '../elements/pick-up.ts';
import type { PortalPair } from '../elements/portal.ts';
import type { Shooter } from '../elements/shooter.ts';
import type { Cell } from '../level.ts';

export type DeathCause = 'enemy' | 'fell' | 'gave-up';

/** What there is to work out in a level. The cell is the lever's, the plank that he left, or the crate's. */
export type ChangeEvent =
  | { readonly type: 'lever-thrown'; readonly cell: Cell; readonly colour: Colour }
  | { readonly type: 'bridge-fell'; readonly cell: Cell; readonly bridge: Bridge }
  /** It counts as a change only if a crate then dropped or went. */
  | { readonly type: 'crate-pushed'; readonly cell: Cell; readonly to: Cell; readonly isChange: boolean };

export type GameEvent =
  | ChangeEvent
  | { readonly type: 'bridge-stepped-on'; readonly cell: Cell; readonly bridge: Bridge }
  /** One for every cell that a crate goes, pushed or settling, in order. */
  | { readonly type: 'crate-moved'; readonly cell: Cell; readonly to: Cell }
  | { readonly type: 'crate-landed' | 'crate-lost' | 'crate-smashed'; readonly cell: Cell }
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

/** Whether the event is one of those that a level's `changes` counts. */
export function isChange(event: GameEvent): event is ChangeEvent {
  return event.type === 'crate-pushed' ? event.isChange : event.type === 'lever-thrown' || event.type === 'bridge-fell';
}
