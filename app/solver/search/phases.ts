import { bitAt, hasBit } from '../../game/changes.ts';
import { EFFECT_TICKS, type TimedEffect } from '../../game/effects.ts';
import { COSTS } from '../budget.ts';
import type { Exposure } from '../enemies/safe-intervals.ts';
import type { RemainingItems } from '../graph/goal.ts';
import { NEVER } from '../limits.ts';
import { FAST, NORMAL, type Pace, paceUnder } from '../moves/commands.ts';
import { NO_TOUCH, type Touch } from '../moves/touches.ts';
import type { SearchProblem } from '../solver.ts';

interface PhaseFacts {
  readonly remaining: RemainingItems;
  /** A bit for each pickup. */
  readonly taken: bigint;
  readonly effect: Exclude<TimedEffect, 'reversed'> | null;
  /** The last tick under the effect. */
  readonly lastTick: number;
  /** How far the enemies' clock is behind his. During a freeze, it is the lag as it will be at the end. */
  readonly lagTicks: number;
}

/** What he has taken, and the effect that he is under. With a state and a tick, it is a whole moment of play. */
export interface Phase extends PhaseFacts, Exposure {
  readonly id: number;
  /** The same for all phases with the same remaining items and effect. */
  readonly coarseId: number;
  readonly pace: Pace;
  /** How long the pickups that are left could keep him fast. */
  readonly fastTicksInStore: number;
}

/** Makes each phase once, so that equal phases are the same object. */
export class Phases {
  readonly all: Phase[] = [];
  readonly first: Phase;
  private readonly byName = new Map<string, Phase>();
  private readonly coarseIds = new Map<string, number>();
  private readonly afterEffects = new Map<Phase, Phase>();

  constructor(private readonly problem: SearchProblem) {
    const { effect, effectTicksLeft } = problem.hero;
    const plain = { remaining: problem.firstRemaining, taken: 0n, effect: null, lastTick: NEVER, lagTicks: 0 };
    this.first = this.phaseOf(effect ? withEffect(plain, effect, 0, effectTicksLeft) : plain);
  }

  /** Whether the touch leaves the phase as it is. */
  keepsPhase(phase: Phase, touch: Touch): boolean {
    if (touch === NO_TOUCH) return true;
    return (
      this.problem.heuristic.goal.after(phase.remaining, touch) === phase.remaining && !this.takesPickup(phase, touch)
    );
  }

  takesPickup(phase: Phase, { pickups }: Touch): boolean {
    for (const pickup of pickups) if (this.effectLeftIn(phase, pickup)) return true;
    return false;
  }

  afterTouching(phase: Phase, touch: Touch, tick: number): Phase {
    if (this.keepsPhase(phase, touch)) return phase;
    let facts: PhaseFacts = { ...phase, remaining: this.problem.heuristic.goal.after(phase.remaining, touch) };
    for (const pickup of touch.pickups) {
      const effect = this.effectLeftIn(facts, pickup);
      if (effect)
        facts = { ...withEffect(facts, effect, tick, EFFECT_TICKS[effect]), taken: facts.taken | bitAt(pickup) };
    }
    return this.phaseOf(facts);
  }

  afterEffect(phase: Phase): Phase {
    const next = this.afterEffects.get(phase) ?? this.phaseOf({ ...phase, effect: null, lastTick: NEVER });
    this.afterEffects.set(phase, next);
    return next;
  }

  private effectLeftIn({ taken }: Pick<PhaseFacts, 'taken'>, pickup: number): TimedEffect | null {
    const effect = this.problem.effects[pickup];
    return effect && !hasBit(taken, pickup) ? effect : null;
  }

  private coarseIdOf(name: string): number {
    const id = this.coarseIds.get(name) ?? this.coarseIds.size;
    this.coarseIds.set(name, id);
    return id;
  }

  private phaseOf({ remaining, taken, effect, lastTick, lagTicks }: PhaseFacts): Phase {
    const name = `${remaining.id} ${taken.toString(32)} ${effect} ${lastTick} ${lagTicks}`;
    const known = this.byName.get(name);
    if (known) return known;

    const { hero, model, effects } = this.problem;
    const fastOnes = effects.filter((each, pickup) => each === 'fast' && !hasBit(taken, pickup));
    const phase: Phase = {
      id: this.all.length,
      coarseId: this.coarseIdOf(`${remaining.id} ${effect}`),
      remaining,
      taken,
      effect,
      lastTick,
      lagTicks,
      immuneUntilTick: Math.max(hero.safeTicksLeft, effect === 'invincible' ? lastTick : 0),
      frozenAtTick: effect === 'freeze' ? lastTick - lagTicks : null,
      pace: paceUnder(effect),
      fastTicksInStore: fastOnes.length * EFFECT_TICKS.fast,
    };
    model.meter.charge(COSTS.phase);
    model.meter.charge(COSTS.pickupInPhase, effects.length);
    this.all.push(phase);
    this.byName.set(name, phase);
    return phase;
  }
}

/** The f-value of A*: a lower bound on the tick of a win. It never falls along a route, so the heuristic is consistent. */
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
