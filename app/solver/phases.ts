import { EFFECT_TICKS, type TimedEffect } from '../game/effects.ts';
import { type Budget, NEVER } from './limits.ts';
import { paceUnder } from './move-table.ts';
import type { Puzzle } from './puzzle.ts';
import type { Exposure } from './safety.ts';

interface PhaseFacts {
  readonly hasKey: boolean;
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
  /** From `MoveTable.at`. */
  readonly targets: Int16Array;
}

/** High enough to keep the number of phases within the 16 bits that an arrival has for it. */
const PHASE_COST_STATES = 100;
const NO_PICKUPS: readonly number[] = [];

/** Makes each phase once, so that equal phases are the same object. */
export class Phases {
  readonly all: Phase[] = [];
  readonly first: Phase;
  private readonly byName = new Map<string, Phase>();
  private readonly sequels = new Map<Phase, Phase>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly budget?: Budget,
  ) {
    const { hasKey, effect, effectTicksLeft } = puzzle.hero;
    const plain = { hasKey, taken: 0n, effect: null, lastTick: NEVER, lagTicks: 0 };
    this.first = this.phaseOf(effect ? withEffect(plain, effect, 0, effectTicksLeft) : plain);
  }

  /** Whether nothing lies at `spot` that would change the phase. */
  isQuiet(phase: Phase, spot: number): boolean {
    return (phase.hasKey || !this.puzzle.layout.hasKeyAt(spot)) && !this.hasPickupAt(phase, spot);
  }

  hasPickupAt(phase: Phase, spot: number): boolean {
    for (const pickup of this.puzzle.layout.pickupsAt[spot] ?? NO_PICKUPS)
      if (this.effectLeftIn(phase, pickup)) return true;
    return false;
  }

  /** The phase once he has taken what lies at `spot`. */
  afterTouching(phase: Phase, spot: number, tick: number): Phase {
    if (this.isQuiet(phase, spot)) return phase;
    const { layout } = this.puzzle;
    let facts: PhaseFacts = { ...phase, hasKey: phase.hasKey || layout.hasKeyAt(spot) };
    for (const pickup of layout.pickupsAt[spot] ?? NO_PICKUPS) {
      const effect = this.effectLeftIn(facts, pickup);
      if (!effect) continue;
      facts = { ...withEffect(facts, effect, tick, EFFECT_TICKS[effect]), taken: facts.taken | (1n << BigInt(pickup)) };
    }
    return this.phaseOf(facts);
  }

  afterEffect(phase: Phase): Phase {
    const sequel = this.sequels.get(phase) ?? this.phaseOf({ ...phase, effect: null, lastTick: NEVER });
    this.sequels.set(phase, sequel);
    return sequel;
  }

  private effectLeftIn({ taken }: PhaseFacts, pickup: number): TimedEffect | null {
    const effect = this.puzzle.effects[pickup];
    return effect && !((taken >> BigInt(pickup)) & 1n) ? effect : null;
  }

  private phaseOf({ hasKey, taken, effect, lastTick, lagTicks }: PhaseFacts): Phase {
    const name = `${hasKey} ${taken.toString(32)} ${effect} ${lastTick} ${lagTicks}`;
    const known = this.byName.get(name);
    if (known) return known;

    const { hero, layout } = this.puzzle;
    const phase: Phase = {
      id: this.all.length,
      hasKey,
      taken,
      effect,
      lastTick,
      lagTicks,
      immuneUntilTick: Math.max(hero.safeTicksLeft, effect === 'invincible' ? lastTick : 0),
      frozenAtTick: effect === 'freeze' ? lastTick - lagTicks : null,
      targets: layout.moves.at(paceUnder(effect)),
    };
    if (this.budget) this.budget.statesLeft -= PHASE_COST_STATES;
    this.all.push(phase);
    this.byName.set(name, phase);
    return phase;
  }
}

function withEffect(facts: PhaseFacts, effect: TimedEffect, tick: number, durationTicks: number): PhaseFacts {
  const unusedFreezeTicks = facts.effect === 'freeze' ? facts.lastTick - tick : 0;
  const lagTicks = facts.lagTicks - unusedFreezeTicks + (effect === 'freeze' ? durationTicks : 0);
  return effect === 'reversed'
    ? { ...facts, effect: null, lastTick: NEVER, lagTicks }
    : { ...facts, effect, lastTick: tick + durationTicks, lagTicks };
}
