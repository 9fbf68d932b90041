import type { Hero } from '../game/elements/hero.ts';
import type { Cell, Level } from '../game/level.ts';
import type { Stage } from '../game/stage.ts';
import { Layout } from './layout.ts';
import { NOWHERE, nearestCell, offsetPxOf } from './moves/places.ts';
import { Chart, type Costs, NO_WAY, OPEN, type Whereabouts } from './regions/chart.ts';
import { flood } from './regions/flood.ts';
import { Guide } from './regions/guide.ts';
import type { Lack } from './regions/quest.ts';

/** As much of a stage as decides whether a win is left. */
export interface Situation extends Pick<Stage, 'changes'> {
  readonly hero: Pick<Hero, 'x' | 'y' | 'effect' | 'safeTicksLeft'>;
  readonly pickups: readonly { readonly taken: boolean }[];
}

/** What can still be done from the start of a loose chart. Whatever is unexplored counts as a way to win. */
class Prospects {
  private readonly avoidingHazards: Guide;
  private readonly throughHazards: Guide;
  private toUsefulPickup: Costs | undefined;

  constructor(readonly chart: Chart) {
    const quest = chart.layout.quests.win;
    this.avoidingHazards = new Guide(chart, quest, { measure: 'ticks', isHopeful: true });
    this.throughHazards = new Guide(chart, quest, { measure: 'ticks', isHopeful: true, passesHazards: true });
  }

  isLost(lack: Lack, { arrangement, place }: Whereabouts, isProtected: boolean, arePickupsLeft: boolean): boolean {
    const { chart } = this;
    if (this.avoidingHazards.costFrom(lack, arrangement, place) !== NO_WAY) return false;
    if (this.throughHazards.costFrom(lack, arrangement, place) === NO_WAY) return true;
    if (isProtected || chart.layout.touches.isHazard(place)) return false;
    return (
      !arePickupsLeft || chart.costFrom(arrangement, place, 'ticks', (node) => this.ticksToPickup(node)) === NO_WAY
    );
  }

  /** Any pickup may be the invincible one: to know better would give its secret away. */
  private ticksToPickup(from: number): number {
    const { chart, throughHazards } = this;
    this.toUsefulPickup ??= chart.costsTo('ticks', (node) => {
      const { hazards, pickups } = chart.touchAt(node);
      if (hazards.length > 0) return NO_WAY;
      return pickups.length > 0 && throughHazards.costAt(throughHazards.quest.lackOf(0n), node) !== NO_WAY ? 0 : OPEN;
    });
    return this.toUsefulPickup[from] as number;
  }
}

/** Knows where the layout alone means that Ricky can no longer win. When in doubt, he can. */
export class DeadEnds {
  private readonly layout: Layout;
  private near: Prospects | undefined;
  private whole: Prospects | undefined;

  constructor(level: Level) {
    this.layout = new Layout(level);
  }

  /** He can get neither to a win nor to anything that he could move. This is quick enough to ask at every tick. */
  isShutIn(situation: Situation): boolean {
    this.near = this.prospectsOf(situation, this.near, true);
    return this.isLostIn(this.near, situation);
  }

  /** No sequence of changes wins. The first question may take as long as a verdict. */
  isLost(situation: Situation): boolean {
    this.whole = this.prospectsOf(situation, this.whole, false);
    return this.isLostIn(this.whole, situation);
  }

  private prospectsOf(situation: Situation, known: Prospects | undefined, staysIn: boolean): Prospects | undefined {
    const { layout } = this;
    const here = layout.whereaboutsIn(situation);
    if (here.place === NOWHERE || known?.chart.covers(here)) return known;
    return new Prospects(new Chart(layout, here, { kind: 'loose', staysIn }, layout.budget()));
  }

  private isLostIn(prospects: Prospects | undefined, situation: Situation): boolean {
    const { hero, changes, pickups } = situation;
    const here = this.layout.whereaboutsIn(situation);
    if (!prospects || here.place === NOWHERE) return false;
    const isProtected = hero.effect === 'invincible' || hero.safeTicksLeft > 0;
    const arePickupsLeft = pickups.some(({ taken }) => !taken);
    return prospects.isLost(this.layout.quests.win.lackAfter(changes), here, isProtected, arePickupsLeft);
  }
}

export interface Reach {
  /** Without a pickup's help, in reading order. */
  readonly reachable: Cell[];
  /** Those from which he cannot win, however he came there. */
  readonly deadEnds: Cell[];
}

/** It is only for an overlay, so a very large level gets a part of its answer. */
const REACH_BUDGET_STATES = 500_000;

export function reachOf(level: Level): Reach {
  const layout = new Layout(level);
  const { stage, quests } = layout;
  const chart = new Chart(layout, layout.whereaboutsIn(stage), { kind: 'loose' }, layout.budget(REACH_BUDGET_STATES));
  const prospects = new Prospects(chart);
  const budget = layout.budget(REACH_BUDGET_STATES);
  const isLostByPlace = new Map<number, boolean>();
  for (const [lack, marks] of flood(chart, quests.win, quests.win.lackAfter(stage.firstChanges), false, budget)) {
    for (let node = 0; node < marks.length; node++) {
      const here = { arrangement: chart.arrangementOf(node), place: chart.placeOf(node) };
      if (!marks[node] || offsetPxOf(here.place) > 0 || isLostByPlace.get(here.place) === false) continue;
      isLostByPlace.set(here.place, prospects.isLost(lack, here, false, stage.pickups.length > 0));
    }
  }
  const places = [...isLostByPlace.keys()].sort((a, b) => a - b);
  const isSure = chart.isComplete && !budget.isSpent;
  return {
    reachable: places.map(nearestCell),
    deadEnds: places.filter((place) => isSure && isLostByPlace.get(place)).map(nearestCell),
  };
}
