import type { Effect, TimedEffect } from '../effects.ts';
import type { Key } from '../elements/key.ts';
import type { PickUp } from '../elements/pick-up.ts';
import type { Shooter } from '../elements/shooter.ts';

export type DeathCause = 'enemy' | 'fell' | 'gave-up';

export type GameEvent =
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
      readonly scoreBefore: number;
    }
  | { readonly type: 'run-ended'; readonly victory: boolean };

export type Emit = (event: GameEvent) => void;
