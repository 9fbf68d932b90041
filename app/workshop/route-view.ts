import { NO_ASSISTS } from '../game/assists.ts';
import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { Playback } from '../game/replay/playback.ts';
import { gameFor, type Leg } from '../game/replay/replay.ts';
import { actorsOf } from '../picture/actors.ts';
import { FIRST_MOMENT } from '../picture/moment.ts';
import type { Sprite } from '../picture/sprite.ts';
import { spritesOfTrail, trailOf } from '../picture/trail.ts';

/** A route that can be looked at, tick by tick. */
export class RouteView {
  /** The dots along the route, and a number at each of its changes. */
  readonly trail: readonly Sprite[];
  readonly lengthTicks: number;
  readonly leg: Leg;
  private readonly playback: Playback;

  constructor(level: Level, seed: number, moves: readonly Move[], assists = NO_ASSISTS) {
    this.leg = { number: 1, level, seed, moves, ...(assists.length > 0 && { switches: [{ afterTicks: 0, assists }] }) };
    const run = { lives: 1, legs: [this.leg] };
    this.trail = spritesOfTrail(trailOf(gameFor(run), moves));
    this.playback = new Playback(run);
    this.lengthTicks = this.playback.lengthTicks;
  }

  /** Ricky, the enemies and all that he can change, as they are after so many ticks. */
  actorsAt(tick: number): Sprite[] {
    this.playback.seek(tick);
    const { stage, outcome } = this.playback.game;
    const moment = { ...FIRST_MOMENT, shownTicks: tick, outcome, outcomeAt: tick };
    return actorsOf(stage, moment).flatMap((sprite) => sprite ?? []);
  }
}
