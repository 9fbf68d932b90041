import { EFFECT_TICKS } from '../../game/effects.ts';
import type { Budget } from '../budget.ts';
import { EXPOSED, type Exposure, type SafeIntervals } from '../enemies/safe-intervals.ts';
import type { RemainingItems } from '../graph/goal.ts';
import { NEVER } from '../limits.ts';
import { COMMAND_COUNT, FAST, NORMAL, paceUnder, SLOW } from '../moves/commands.ts';
import type { SearchProblem } from '../solver.ts';
import { BLANK, SparseTable } from '../tables/sparse-table.ts';
import {
  type Failure,
  type Powers,
  SafeIntervalSearch,
  type SearchOptions,
  type Visitor,
} from './safe-interval-search.ts';
import { NO_STATE, type State } from './states.ts';

const POWERS = ['invincible', 'freeze', 'fast', 'slow'] as const;
type Power = (typeof POWERS)[number];

const GAITS = [
  { power: 'fast', pace: FAST, ticks: 1 },
  { power: 'slow', pace: SLOW, ticks: 1 },
  { power: 'freeze', pace: NORMAL, ticks: 0 },
] as const;

const IMMUNE: Exposure = { ...EXPOSED, immuneUntilTick: NEVER - 1 };

/**
 * A relaxation of the rules for pickups. Once Ricky has touched one, he may use its effect whenever he likes, in its zone:
 * every state that he could reach before it ran out. If he loses even so, no timing of the pickups can win. Ticks here are
 * counted by the enemies' clock.
 */
export class Relaxation implements Powers {
  /** The states that he reached, by the items that remained. They are valid until the next search. */
  readonly reached = new Map<RemainingItems, Set<State>>();
  /** By power and state: not blank inside the power's zone. */
  private readonly zones: SparseTable<State>;
  /** The states in which he can gain each power. */
  private readonly sources = new Map<Power, Set<State>>(POWERS.map((power) => [power, new Set()]));

  constructor(
    private readonly problem: SearchProblem,
    private readonly safe: SafeIntervals,
  ) {
    this.zones = new SparseTable(problem.model.meter);
  }

  /** Each search may reach more pickups, whose zones are added for the next, until no more are found. */
  run(budget: Budget, { looksForSteadyState }: SearchOptions = {}): 'won' | Failure {
    const { problem, safe } = this;
    const { workspace, hero, start } = problem;
    workspace.prepare(problem);
    const first = workspace.states.startingAt(start);
    if (hero.effect) this.sources.get(hero.effect as Power)?.add(first);
    if (hero.safeTicksLeft > 0) this.sources.get('invincible')?.add(first);

    const powerless = { ...problem, effects: [], hero: { effect: null, effectTicksLeft: 0, safeTicksLeft: 0 } };
    const options: SearchOptions = {
      order: 'uniform-cost',
      looksForSteadyState,
      powers: this,
      onVisit: this.noteVisit,
    };
    for (;;) {
      const knownCount = this.sourceCount;
      this.zones.clear();
      this.reached.clear();
      for (const power of POWERS) this.markZone(power, budget);
      const { result } = new SafeIntervalSearch(powerless, safe, options).run(budget);
      if (result === 'won' || result === 'unknown' || this.sourceCount === knownCount) return result;
    }
  }

  gaitsAt(state: State): ReturnType<Powers['gaitsAt']> {
    return GAITS.filter(({ power }) => this.isInZone(power, state));
  }

  exposureAt(state: State): Exposure {
    return this.isInZone('invincible', state) ? IMMUNE : EXPOSED;
  }

  private readonly noteVisit: Visitor = (state, { remaining }) => {
    const { workspace, effects } = this.problem;
    const states = this.reached.get(remaining) ?? new Set();
    this.reached.set(remaining, states.add(state));
    for (const pickup of workspace.states.touchAt(state).pickups)
      this.sources.get(effects[pickup] as Power)?.add(state);
  };

  private get sourceCount(): number {
    return [...this.sources.values()].reduce((count, { size }) => count + size, 0);
  }

  /** Breadth-first from the power's sources, for as many ticks as its effect lasts. */
  private markZone(power: Power, budget: Budget): void {
    const { workspace, model, hero } = this.problem;
    const { states } = workspace;
    const row = POWERS.indexOf(power);
    const hazardsKill = power !== 'invincible' && hero.safeTicksLeft === 0;
    // A new life's protection lasts through a change of pace, so its zone goes a pixel at a time to miss no position.
    const pace = power === 'invincible' && hero.safeTicksLeft > 0 ? SLOW : paceUnder(power);
    const stepCount = (EFFECT_TICKS[power] * paceUnder(power)) / pace;
    let frontier = [...(this.sources.get(power) ?? [])];
    for (const state of frontier) this.zones.set(row, state, 0);
    for (let ticks = 1; ticks <= stepCount && !budget.isSpent; ticks++) {
      const next: State[] = [];
      for (const state of frontier) {
        for (let command = 0; command < COMMAND_COUNT; command++) {
          const successor = states.successor(state, command, pace);
          if (successor === NO_STATE || this.isInZone(power, successor)) continue;
          if (hazardsKill && model.touches.isHazard(states.positionOf(successor))) continue;
          this.zones.set(row, successor, ticks);
          next.push(successor);
        }
      }
      frontier = next;
    }
  }

  private isInZone(power: Power, state: State): boolean {
    return this.zones.get(POWERS.indexOf(power), state) !== BLANK;
  }
}
