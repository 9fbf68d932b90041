import { bitAt, hasBit } from '../../game/changes.ts';
import { EFFECT_TICKS, type TimedEffect } from '../../game/effects.ts';
import { NEVER } from '../limits.ts';
import { FAST, NORMAL, type Pace, paceUnder } from '../moves/commands.ts';
import { NO_TOUCH, type Touch } from '../moves/touches.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Lack } from '../regions/quest.ts';
import type { Exposure } from './safety.ts';

interface PhaseFacts {
  readonly lack: Lack;
  /** A bit for each pickup. */
  readonly taken: bigint;
  readonly effect: Exclude<TimedEffect, 'reversed'> | null;
  /** The last tick under the effect. */
  readonly lastTick: number;
  /** While frozen, the lag as it will be when the effect runs out. */
  readonly lagTicks: number;
}

/** Everything about a moment of play other than the spot and the tick. It changes only a few times in a route. */
export interface Phase extends PhaseFacts, Exposure {
  readonly id: number;
  readonly pace: Pace;
  /** How long the pickups that are left could keep him fast. */
  readonly fastTicksInStore: number;
}

const PHASE_COST_STATES = 40;

/** Makes each phase once, so that equal phases are the same object. */
export class Phases {
  readonly all: Phase[] = [];
  readonly first: Phase;
  private readonly byName = new Map<string, Phase>();
  private readonly sequels = new Map<Phase, Phase>();

  constructor(private readonly puzzle: Puzzle) {
    const { effect, effectTicksLeft } = puzzle.hero;
    const plain = { lack: puzzle.firstLack, taken: 0n, effect: null, lastTick: NEVER, lagTicks: 0 };
    this.first = this.phaseOf(effect ? withEffect(plain, effect, 0, effectTicksLeft) : plain);
  }

  /** Whether the touch leaves the phase as it is. */
  isQuiet(phase: Phase, touch: Touch): boolean {
    if (touch === NO_TOUCH) return true;
    return this.puzzle.guide.quest.after(phase.lack, touch) === phase.lack && !this.takesPickup(phase, touch);
  }

  takesPickup(phase: Phase, { pickups }: Touch): boolean {
    for (const pickup of pickups) if (this.effectLeftIn(phase, pickup)) return true;
    return false;
  }

  afterTouching(phase: Phase, touch: Touch, tick: number): Phase {
    if (this.isQuiet(phase, touch)) return phase;
    let facts: PhaseFacts = { ...phase, lack: this.puzzle.guide.quest.after(phase.lack, touch) };
    for (const pickup of touch.pickups) {
      const effect = this.effectLeftIn(facts, pickup);
      if (effect)
        facts = { ...withEffect(facts, effect, tick, EFFECT_TICKS[effect]), taken: facts.taken | bitAt(pickup) };
    }
    return this.phaseOf(facts);
  }

  afterEffect(phase: Phase): Phase {
    const sequel = this.sequels.get(phase) ?? this.phaseOf({ ...phase, effect: null, lastTick: NEVER });
    this.sequels.set(phase, sequel);
    return sequel;
  }

  private effectLeftIn({ taken }: Pick<PhaseFacts, 'taken'>, pickup: number): TimedEffect | null {
    const effect = this.puzzle.effects[pickup];
    return effect && !hasBit(taken, pickup) ? effect : null;
  }

  private phaseOf({ lack, taken, effect, lastTick, lagTicks }: PhaseFacts): Phase {
    const name = `${lack.id} ${taken.toString(32)} ${effect} ${lastTick} ${lagTicks}`;
    const known = this.byName.get(name);
    if (known) return known;

    const { hero, layout, effects } = this.puzzle;
    const fastOnes = effects.filter((each, pickup) => each === 'fast' && !hasBit(taken, pickup));
    const phase: Phase = {
      id: this.all.length,
      lack,
      taken,
      effect,
      lastTick,
      lagTicks,
      immuneUntilTick: Math.max(hero.safeTicksLeft, effect === 'invincible' ? lastTick : 0),
      frozenAtTick: effect === 'freeze' ? lastTick - lagTicks : null,
      pace: paceUnder(effect),
      fastTicksInStore: fastOnes.length * EFFECT_TICKS.fast,
    };
    layout.meter.states += PHASE_COST_STATES + effects.length;
    this.all.push(phase);
    this.byName.set(name, phase);
    return phase;
  }
}

/** No win comes sooner. No tick lowers it, which is what lets a search go by it. */
export function soonestWinTick(phase: Phase, tick: number, stepsToWin: number): number {
  if (stepsToWin === NEVER) return NEVER;
  const fastTicks = phase.fastTicksInStore + (phase.effect === 'fast' ? phase.lastTick - tick : 0);
  return tick + Math.ceil(Math.max(stepsToWin / FAST, (stepsToWin - fastTicks * (FAST - NORMAL)) / NORMAL));
}

function withEffect(facts: PhaseFacts, effect: TimedEffect, tick: number, durationTicks: number): PhaseFacts {
  const unusedFreezeTicks = facts.effect === 'freeze' ? facts.lastTick - tick : 0;
  const lagTicks = facts.lagTicks - unusedFreezeTicks + (effect === 'freeze' ? durationTicks : 0);
  return effect === 'reversed'
    ? { ...facts, effect: null, lastTick: NEVER, lagTicks }
    : { ...facts, effect, lastTick: tick + durationTicks, lagTicks };
}
