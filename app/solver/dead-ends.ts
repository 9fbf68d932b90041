import type { Hero } from '../game/elements/hero.ts';
import type { Cell, Level } from '../game/level.ts';
import type { Stage } from '../game/stage.ts';
import type { GraphNode } from './graph/edges.ts';
import type { RemainingItems } from './graph/goal.ts';
import { Heuristic } from './graph/heuristic.ts';
import { Reachable } from './graph/reachable.ts';
import { type Costs, type GraphKind, StateGraph, TO_BE_FOUND, UNREACHABLE } from './graph/state-graph.ts';
import { LevelModel } from './level-model.ts';
import type { Configuration } from './moves/arrangements.ts';
import { nearestCell, OFF_BOARD, offsetPxOf, type Position } from './moves/positions.ts';

/** As much of a stage as decides whether a win is left. */
export interface Situation extends Pick<Stage, 'changes'> {
  readonly hero: Pick<Hero, 'x' | 'y' | 'effect' | 'safeTicksLeft'>;
  readonly pickups: readonly { readonly taken: boolean }[];
}

/** Proves from a state graph that no win is left. An unexpanded node counts as a win, so it never gives a false alarm. */
class LossProver {
  private readonly avoidingHazards: Heuristic;
  private readonly throughHazards: Heuristic;
  private toUsefulPickup: Costs | undefined;

  constructor(readonly graph: StateGraph) {
    this.avoidingHazards = new Heuristic(graph, graph.model.goals.win, { measure: 'ticks', isOptimistic: true });
    const isRelaxed = graph.options.kind === 'relaxed';
    this.throughHazards = isRelaxed ? this.avoidingHazards.with({ passesHazards: true }) : this.avoidingHazards;
  }

  isLost(remaining: RemainingItems, at: Configuration, isProtected: boolean, arePickupsLeft: boolean): boolean {
    const { graph } = this;
    const { arrangement, position } = at;
    if (this.avoidingHazards.costFrom(remaining, arrangement, position) !== UNREACHABLE) return false;
    if (this.throughHazards.costFrom(remaining, arrangement, position) === UNREACHABLE) return true;
    // The only wins cross hazards, so he needs protection now, or a pickup that might give it.
    if (isProtected || graph.model.touches.isHazard(position)) return false;
    if (!arePickupsLeft) return true;
    return graph.costFrom(arrangement, position, 'ticks', (node) => this.ticksToPickup(node)) === UNREACHABLE;
  }

  /** It assumes that any pickup may make him invincible, so that the warning never gives a mystery away. */
  private ticksToPickup(from: GraphNode): number {
    const { graph, throughHazards } = this;
    this.toUsefulPickup ??= graph.costsTo('ticks', (node) => {
      const { hazards, pickups } = graph.touchAt(node);
      if (hazards.length > 0) return UNREACHABLE;
      const isUseful = pickups.length > 0 && throughHazards.costAt(throughHazards.goal.setOf(0n), node) !== UNREACHABLE;
      return isUseful ? 0 : TO_BE_FOUND;
    });
    return this.toUsefulPickup[from] as number;
  }
}

/** Tells when Ricky can no longer win, even if no enemy moves. When in doubt, it says that he still can. */
export class DeadEnds {
  private readonly model: LevelModel;
  /** The last that was built of each scope and kind. One serves for as long as he stays on its graph. */
  private readonly provers = new Map<string, LossProver>();

  constructor(level: Level) {
    this.model = new LevelModel(level);
  }

  /** He can reach neither a win nor anything that he could change. This is quick enough to ask at every tick. */
  isShutIn(situation: Situation): boolean {
    return this.isLostWithin(situation, true);
  }

  /** Builds the graph that `isShutIn` needs when a new life begins, protected for a moment. */
  prepareForRespawn(): void {
    const { hero, changes, pickups } = this.model.stage;
    this.isShutIn({ hero: { x: hero.x, y: hero.y, effect: null, safeTicksLeft: 1 }, changes, pickups });
  }

  /** No sequence of changes wins. The first question may take as long as a verdict. */
  isLost(situation: Situation): boolean {
    return this.isLostWithin(situation, false);
  }

  private isLostWithin(situation: Situation, keepsArrangement: boolean): boolean {
    const { model } = this;
    const { hero, changes, pickups } = situation;
    const here = model.configurationOf(situation);
    if (here.position === OFF_BOARD) return false;
    const isProtected = hero.effect === 'invincible' || hero.safeTicksLeft > 0;
    const arePickupsLeft = pickups.some(({ taken }) => !taken);
    const kind = graphKindFor(
      isProtected || arePickupsLeft || hero.effect !== null || model.touches.isHazard(here.position),
    );

    const name = `${kind} ${keepsArrangement}`;
    const known = this.provers.get(name);
    const prover = known?.graph.covers(here)
      ? known
      : new LossProver(new StateGraph(model, here, { kind, keepsArrangement }, model.budget()));
    this.provers.set(name, prover);
    return prover.isLost(model.goals.win.remainingWith(changes), here, isProtected, arePickupsLeft);
  }
}

/** A relaxed graph lets him stop at pixels that his normal pace skips, so it is used only where he may have an effect. */
function graphKindFor(mayHaveEffect: boolean): GraphKind {
  return mayHaveEffect ? 'relaxed' : 'exact';
}

export interface Reach {
  /** The cells that he can reach without crossing a hazard, in reading order. */
  readonly reachable: Cell[];
  /** Those from which he cannot win, however he came there. */
  readonly deadEnds: Cell[];
}

/** The answer is only for an overlay, so a very large level gets a part of it. */
const REACH_BUDGET_STATES = 500_000;

export function reachOf(level: Level): Reach {
  const model = new LevelModel(level);
  const { stage, goals } = model;
  const hasPickups = stage.pickups.length > 0;
  const start = model.configurationOf(stage);
  const graph = new StateGraph(model, start, { kind: graphKindFor(hasPickups) }, model.budget(REACH_BUDGET_STATES));
  const prover = new LossProver(graph);
  const budget = model.budget(REACH_BUDGET_STATES);
  const reachable = new Reachable(graph, goals.win, goals.win.remainingWith(stage.firstChanges), false, budget);
  const isLostAt = new Map<Position, boolean>();
  for (const remaining of reachable.itemSets) {
    for (const node of reachable.nodesWith(remaining)) {
      const here = graph.configurationOf(node);
      if (offsetPxOf(here.position) > 0 || isLostAt.get(here.position) === false) continue;
      isLostAt.set(here.position, prover.isLost(remaining, here, false, hasPickups));
    }
  }
  const positions = [...isLostAt.keys()].sort((a, b) => a - b);
  const isSure = graph.isComplete && !budget.isSpent;
  return {
    reachable: positions.map(nearestCell),
    deadEnds: positions.filter((position) => isSure && isLostAt.get(position)).map(nearestCell),
  };
}
