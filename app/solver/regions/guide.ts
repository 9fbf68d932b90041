import { bitAt } from '../../game/changes.ts';
import { clamp } from '../../game/geometry.ts';
import type { Touch } from '../moves/touches.ts';
import { type Chart, type Costs, NO_WAY, OPEN } from './chart.ts';
import type { Measure } from './links.ts';
import { endsLevel, type Lack, type Quest } from './quest.ts';

/** A group of items takes a table for each part of it, and this is about as many costs as those may hold. */
const MOST_COSTS = 1_500_000;
const GROUP_SIZES = { least: 2, most: 10 };
const MOST_GROUPS = 3;

export interface GuideOptions {
  readonly measure: Measure;
  readonly passesHazards?: boolean;
  /** It takes whatever is unexplored for a win. Only such a guide can prove anything of a chart that is not complete. */
  readonly isHopeful?: boolean;
}

/**
 * What a win still costs at the least, from anywhere on a chart. With few items that is exact. With many, it is the cost
 * of the dearest of a few groups of them.
 */
export class Guide {
  readonly isExact: boolean;
  private readonly groups: readonly bigint[];
  private charted: bigint | undefined;
  /** Both by the lack's id. */
  private readonly tables = new Map<number, Costs>();
  private readonly tablesOfGroups = new Map<number, readonly Costs[]>();

  constructor(
    readonly chart: Chart,
    readonly quest: Quest,
    private readonly options: GuideOptions,
  ) {
    const fitting = Math.floor(Math.log2(MOST_COSTS / chart.nodeCount));
    const size = clamp(fitting, GROUP_SIZES.least, GROUP_SIZES.most);
    this.isExact = quest.itemCount <= size;
    const groupSize = this.isExact ? size : Math.max(size - 2, GROUP_SIZES.least);
    const groupCount = Math.min(Math.ceil(quest.itemCount / groupSize), fitting > size - 1 ? MOST_GROUPS : 1);
    this.groups = Array.from(
      { length: groupCount },
      (_, group) => (bitAt(groupSize) - 1n) << BigInt(group * groupSize),
    );
  }

  /** `lack` is the one before he touches what lies there, or after. */
  costAt(lack: Lack, node: number): number {
    const tables = this.tablesOfGroups.get(lack.id) ?? this.findTables(lack);
    let cost = tables.length === 0 ? NO_WAY : 0;
    for (const costs of tables) cost = Math.max(cost, costs[node] as number);
    return cost;
  }

  costFrom(before: Lack, arrangement: number, place: number): number {
    const touch = this.chart.layout.touches.at(place);
    const lack = this.quest.after(before, touch);
    if (this.isBarred(touch)) return NO_WAY;
    if (endsLevel(lack, touch)) return lack.count === 0 ? 0 : NO_WAY;
    return this.chart.costFrom(arrangement, place, this.options.measure, (node) => this.costAt(lack, node));
  }

  /** Whether each item that he lacks lies somewhere on the chart. */
  charts({ items }: Lack): boolean {
    if (this.charted === undefined) {
      const touches = new Set<Touch>();
      for (let node = 0; node < this.chart.nodeCount; node++) touches.add(this.chart.touchAt(node));
      this.charted = [...touches].reduce((all, touch) => all | this.quest.itemsIn(touch), 0n);
    }
    return (items & ~this.charted) === 0n;
  }

  private findTables(lack: Lack): readonly Costs[] {
    const isSure = !this.isExact && (this.chart.isComplete || !this.options.isHopeful);
    const isHopeless = isSure && !this.charts(lack);
    const tables = isHopeless ? [] : this.groups.map((group) => this.tableFor(this.quest.lackOf(lack.items & group)));
    this.tablesOfGroups.set(lack.id, tables);
    return tables;
  }

  private tableFor(lack: Lack): Costs {
    const { chart, quest, options } = this;
    const costs =
      this.tables.get(lack.id) ??
      chart.costsTo(options.measure, (node) => {
        const touch = chart.touchAt(node);
        if (this.isBarred(touch)) return NO_WAY;
        const after = quest.after(lack, touch);
        if (after !== lack) return this.tableFor(after)[node] as number;
        if (touch.doors.length > 0 && lack.count === 0) return 0;
        // Of a group of items, nobody can tell whether the doors are open.
        if (this.isExact && endsLevel(lack, touch)) return NO_WAY;
        return options.isHopeful && !chart.isExplored(node) ? 0 : OPEN;
      });
    this.tables.set(lack.id, costs);
    return costs;
  }

  private isBarred({ hazards }: Touch): boolean {
    return hazards.length > 0 && !this.options.passesHazards;
  }
}
