import type { Budget, Figure } from '../limits.ts';
import { COMMAND_COUNT, NORMAL } from '../moves/commands.ts';
import { NOWHERE, offsetPxOf } from '../moves/places.ts';
import { BucketQueue, EMPTY } from '../tables/bucket-queue.ts';
import { ABSENT, PairIndex } from '../tables/pair-index.ts';
import { type Chart, NO_WAY, START_NODE } from './chart.ts';
import { Guide } from './guide.ts';
import { costOfLink, nodeOfLink } from './links.ts';
import { endsLevel, type Lack } from './quest.ts';

/** In the stead of the command that he is bound to hold. */
const FREE = COMMAND_COUNT;
/** Longer than any way between two junctions. */
const LONGEST_HOP_TICKS = 40;
/** With many items to fetch, the search would rather have one more than be this much nearer. */
const ITEM_TICKS = 2000;
const COST_STATES = 3;

/** How much there is to work out in a level, on its plain chart. */
export class FewestChanges {
  private readonly chart: Chart;
  private readonly changesToGo: Guide;

  /** `ticksToGo` only says where to look first. */
  constructor(
    private readonly ticksToGo: Guide,
    private readonly firstLack: Lack,
  ) {
    this.chart = ticksToGo.chart;
    this.changesToGo = new Guide(this.chart, ticksToGo.quest, { measure: 'changes' });
  }

  /** Null where there is no win. */
  least(budget: Budget): Figure<number> {
    const { chart, changesToGo, firstLack } = this;
    const floor = changesToGo.costAt(firstLack, START_NODE);
    let least = changesToGo.isExact ? floor : NO_WAY;
    while (least > floor) {
      const fewer = this.winWithin(least - 1, false, budget);
      if (fewer === null) break;
      least = fewer;
    }
    const isSettled = least === floor || !budget.isSpent;
    const hopeful = (): Guide => new Guide(chart, changesToGo.quest, { measure: 'changes', isHopeful: true });
    const isProven = chart.isComplete ? isSettled : least === hopeful().costAt(firstLack, START_NODE);
    return { value: least === NO_WAY ? null : least, isProven };
  }

  /** Whether he can win with so few, changing keys only when exactly in a cell. */
  isFair({ value, isProven }: Figure<number>, budget: Budget): Figure<boolean> {
    if (value === null) return { value, isProven };
    if (this.winWithin(value, true, budget) !== null) return { value: true, isProven };
    const isRefuted = this.chart.isComplete && !budget.isSpent;
    return { value: isRefuted ? false : null, isProven: isRefuted };
  }

  /** The changes of some win that needs no more than `most`. */
  private winWithin(most: number, isFair: boolean, budget: Budget): number | null {
    const { chart, changesToGo, ticksToGo } = this;
    const states = new PairIndex();
    const queue = new BucketQueue();
    const lacks: Lack[] = [];
    const spents: number[] = [];
    const visit = (node: number, before: Lack, held: number, spent: number): void => {
      const lack = changesToGo.quest.after(before, chart.touchAt(node));
      const toGo = changesToGo.costAt(lack, node);
      if (toGo === NO_WAY || spent + toGo > most) return;
      const state = states.add(node, lack.id * (FREE + 1) + held);
      if (spent >= (spents[state] ?? NO_WAY)) return;
      lacks[state] = lack;
      spents[state] = spent;
      queue.add(state, ticksToGo.costAt(lack, node) + (ticksToGo.isExact ? 0 : lack.count * ITEM_TICKS));
      chart.layout.meter.states += COST_STATES;
    };

    visit(START_NODE, this.firstLack, FREE, 0);
    for (let state = queue.take(); state !== EMPTY && !budget.isSpent; state = queue.take()) {
      const [node, lack, spent] = [states.first(state), lacks[state] as Lack, spents[state] as number];
      const go = (next: number, held: number, count: number): void => visit(next, lack, held, spent + count);
      if (!endsLevel(lack, chart.touchAt(node))) {
        if (isFair) this.holdEach(node, states.second(state) % (FREE + 1), go);
        else this.followLinks(node, go);
      } else if (lack.count === 0) {
        return spent;
      }
    }
    return null;
  }

  private followLinks(node: number, go: (next: number, held: number, changeCount: number) => void): void {
    const { starts, all } = this.chart.links;
    for (const link of all.subarray(starts[node], starts[node + 1]))
      go(nodeOfLink(link), FREE, costOfLink(link, 'changes'));
  }

  /** Holds each command that he may, as far as the next node. */
  private holdEach(node: number, held: number, go: (next: number, held: number, changeCount: number) => void): void {
    const { chart } = this;
    const { motion, touches } = chart.layout;
    for (let command = 0; command < COMMAND_COUNT; command++) {
      if (held !== FREE && held !== command) continue;
      let [arrangement, place, changeCount] = [chart.arrangementOf(node), chart.placeOf(node), 0];
      for (let ticks = 0; ticks < LONGEST_HOP_TICKS; ticks++) {
        const target = motion.step(arrangement, place, command, NORMAL);
        const isStill = target === place && motion.arrangementAfter === arrangement;
        if (target === NOWHERE || isStill || touches.isHazard(target)) break;
        [arrangement, place] = [motion.arrangementAfter, target];
        changeCount += motion.changeCount;
        const next = chart.nodeAt(arrangement, place);
        if (next === ABSENT) continue;
        go(next, offsetPxOf(place) === 0 ? FREE : command, changeCount);
        break;
      }
    }
  }
}
