import type { Level } from '../game/level.ts';
import { Stage } from '../game/stage.ts';
import { Budget, Meter } from './limits.ts';
import type { Pace } from './moves/commands.ts';
import { Motion } from './moves/motion.ts';
import { placeAt } from './moves/places.ts';
import { Touches } from './moves/touches.ts';
import type { Whereabouts } from './regions/chart.ts';
import { Hops } from './regions/hops.ts';
import { type Goal, Quest } from './regions/quest.ts';

/** All that is the same at every tick and for every seed: how Ricky moves, and what he touches where. */
export class Layout {
  /** For its elements' places only: its seed means nothing, and its terrain is the solver's to change. */
  readonly stage: Stage;
  readonly meter = new Meter();
  readonly motion: Motion;
  readonly touches: Touches;
  readonly quests: Readonly<Record<Goal, Quest>>;
  private readonly hops = new Map<Pace, Hops>();

  constructor(readonly level: Level) {
    const stage = new Stage(level, 1);
    this.stage = stage;
    this.motion = new Motion(stage.terrain, this.meter);
    this.touches = new Touches(stage);
    this.quests = { win: new Quest(stage, 'win', this.meter), gems: new Quest(stage, 'gems', this.meter) };
  }

  hopsAt(pace: Pace): Hops {
    const hops = this.hops.get(pace) ?? new Hops(this.motion, this.touches, pace);
    this.hops.set(pace, hops);
    return hops;
  }

  whereaboutsIn({ hero, changes }: Pick<Stage, 'changes'> & { hero: { x: number; y: number } }): Whereabouts {
    return { arrangement: this.motion.arrangements.idOf(changes), place: placeAt(hero.x, hero.y) };
  }

  budget(states?: number): Budget {
    return new Budget(this.meter, states);
  }
}
