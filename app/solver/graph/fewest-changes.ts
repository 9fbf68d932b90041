import { type Budget, COSTS } from '../budget.ts';
import type { Figure } from '../limits.ts';
import { COMMAND_COUNT, NORMAL } from '../moves/commands.ts';
import { OFF_BOARD, offsetPxOf } from '../moves/positions.ts';
import { BucketQueue, EMPTY } from '../tables/bucket-queue.ts';
import { ABSENT, PairIndex } from '../tables/pair-index.ts';
import { costOf, type GraphNode, targetOf } from './edges.ts';
import { endsLevel, type RemainingItems } from './goal.ts';
import { GREEDY_TICKS_PER_ITEM, type Heuristic } from './heuristic.ts';
import { START_NODE, type StateGraph, UNREACHABLE } from './state-graph.ts';

/** Stands for the command that he must go on holding, where he is free to choose. */
const ANY_COMMAND = COMMAND_COUNT;
/** Longer than any move between two junctions. */
const LONGEST_MOVE_TICKS = 40;

type Successor = (next: GraphNode, heldCommand: number, changeCount: number) => void;

/** Finds a level's `changes` and `fair` on its exact state graph. */
export class FewestChanges {
  private readonly graph: StateGraph;
  private readonly changesToGo: Heuristic;

  /** `ticksToGo` only decides which states are tried first. */
  constructor(
    private readonly ticksToGo: Heuristic,
    private readonly firstRemaining: RemainingItems,
  ) {
    this.graph = ticksToGo.graph;
    this.changesToGo = ticksToGo.with({ measure: 'changes' });
  }

  /** Null where there is no win. An exact heuristic gives the answer; otherwise it is found by branch and bound. */
  least(budget: Budget): Figure<number> {
    const { graph, changesToGo, firstRemaining } = this;
    const lowerBound = changesToGo.costAt(firstRemaining, START_NODE);
    let least = changesToGo.isExact ? lowerBound : UNREACHABLE;
    while (least > lowerBound) {
      const fewer = this.winWithin(least - 1, false, budget);
      if (fewer === null) break;
      least = fewer;
    }
    const isProven = graph.isComplete
      ? least === lowerBound || !budget.isSpent
      : least === changesToGo.with({ isOptimistic: true }).costAt(firstRemaining, START_NODE);
    return { value: least === UNREACHABLE ? null : least, isProven };
  }

  /** Whether he can win with that few changes while changing keys only when exactly in a cell. */
  isFair({ value, isProven }: Figure<number>, budget: Budget): Figure<boolean> {
    if (value === null) return { value, isProven };
    if (this.winWithin(value, true, budget) !== null) return { value: true, isProven };
    const isRefuted = this.graph.isComplete && !budget.isSpent;
    return { value: isRefuted ? false : null, isProven: isRefuted };
  }

  /** A greedy best-first search for any win with at most `most` changes. It returns that win's changes. */
  private winWithin(most: number, isFair: boolean, budget: Budget): number | null {
    const { graph, changesToGo, ticksToGo } = this;
    const states = new PairIndex<number, GraphNode, number>();
    const queue = new BucketQueue<number>();
    const remainingAt: RemainingItems[] = [];
    const changesAt: number[] = [];
    const visit = (node: GraphNode, before: RemainingItems, heldCommand: number, changeCount: number): void => {
      const remaining = changesToGo.goal.after(before, graph.touchAt(node));
      const toGo = changesToGo.costAt(remaining, node);
      if (toGo === UNREACHABLE || changeCount + toGo > most) return;
      const state = states.add(node, remaining.id * (ANY_COMMAND + 1) + heldCommand);
      if (changeCount >= (changesAt[state] ?? UNREACHABLE)) return;
      remainingAt[state] = remaining;
      changesAt[state] = changeCount;
      const itemTicks = ticksToGo.isExact ? 0 : remaining.count * GREEDY_TICKS_PER_ITEM;
      queue.add(state, ticksToGo.costAt(remaining, node) + itemTicks);
      graph.model.meter.charge(COSTS.fewestChangesNode);
    };

    visit(START_NODE, this.firstRemaining, ANY_COMMAND, 0);
    for (let state = queue.take(); state !== EMPTY && !budget.isSpent; state = queue.take()) {
      const [node, remaining, made] = [
        states.first(state),
        remainingAt[state] as RemainingItems,
        changesAt[state] ?? 0,
      ];
      const successor: Successor = (next, heldCommand, count) => visit(next, remaining, heldCommand, made + count);
      if (!endsLevel(remaining, graph.touchAt(node))) {
        if (isFair) this.holdEachCommand(node, states.second(state) % (ANY_COMMAND + 1), successor);
        else this.followEdges(node, successor);
      } else if (remaining.count === 0) {
        return made;
      }
    }
    return null;
  }

  private followEdges(node: GraphNode, successor: Successor): void {
    const { edges } = this.graph;
    for (let index = edges.firstOf(node); index < edges.endOf(node); index++) {
      successor(targetOf(edges.at(index)), ANY_COMMAND, costOf(edges.at(index), 'changes'));
    }
  }

  /** Holds each command that is allowed here until he comes to another node. */
  private holdEachCommand(node: GraphNode, heldCommand: number, successor: Successor): void {
    const { graph } = this;
    const { moves, touches } = graph.model;
    for (let command = 0; command < COMMAND_COUNT; command++) {
      if (heldCommand !== ANY_COMMAND && heldCommand !== command) continue;
      let { arrangement, position } = graph.configurationOf(node);
      let changeCount = 0;
      for (let ticks = 0; ticks < LONGEST_MOVE_TICKS; ticks++) {
        const end = moves.tick(arrangement, position, command, NORMAL);
        const isStill = end === position && moves.last.arrangement === arrangement;
        if (end === OFF_BOARD || isStill || touches.isHazard(end)) break;
        [arrangement, position] = [moves.last.arrangement, end];
        changeCount += moves.last.changeCount;
        const next = graph.nodeAt(arrangement, position);
        if (next === ABSENT) continue;
        successor(next, offsetPxOf(position) === 0 ? ANY_COMMAND : command, changeCount);
        break;
      }
    }
  }
}
