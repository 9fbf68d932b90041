import type { Hero } from '../game/elements/hero.ts';
import type { Cell, Level } from '../game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../game/rules.ts';
import { Layout, nodeOf, spotOf } from './layout.ts';
import { NEVER } from './limits.ts';
import { NOWHERE, START_SPOT } from './move-table.ts';

/** Pass the stage's hero itself: without the last two fields he counts as unprotected. */
export type HeroPlace = Pick<Hero, 'x' | 'y' | 'hasKey'> & Partial<Pick<Hero, 'effect' | 'safeTicksLeft'>>;

/** Knows where the layout alone means that Ricky can no longer win. When in doubt, he can. */
export class DeadEnds {
  readonly layout: Layout;
  /** By node: `NEVER` where there is no way to win. */
  private readonly ticksAvoidingHazards: Int16Array;
  private readonly ticksThroughHazards: Int16Array;
  private readonly ticksToUsefulPickup: Int16Array | undefined;

  constructor(level: Level) {
    const layout = new Layout(level);
    this.layout = layout;
    // At the slow pace he can do all that he can at the others.
    const wins = layout.nodesWhere((node) => layout.isWin(node));
    this.ticksAvoidingHazards = layout.ticksTo(wins, 'slow', true);
    this.ticksThroughHazards = layout.ticksTo(wins, 'slow', false);
    // Any pickup may be the invincible one: to know better would give its secret away.
    const pickups = layout.nodesWhere(
      (node) => layout.pickupsAt[spotOf(node)] !== undefined && this.ticksThroughHazards[node] !== NEVER,
    );
    this.ticksToUsefulPickup = pickups.length > 0 ? layout.ticksTo(pickups, 'slow', true) : undefined;
  }

  /** Say when no pickups are left, and he is found stuck behind spikes that one might have carried him over. */
  isStuck({ x, y, hasKey, effect, safeTicksLeft = 0 }: HeroPlace, arePickupsLeft = true): boolean {
    const spot = this.layout.moves.spotAt(x, y);
    if (spot === NOWHERE) return false;
    const node = nodeOf(spot, hasKey);
    if (this.ticksThroughHazards[node] === NEVER) return true;
    if (effect === 'invincible' || safeTicksLeft > 0 || this.layout.hasHazardAt(spot)) return false;
    if (arePickupsLeft && (this.ticksToUsefulPickup?.[node] ?? NEVER) !== NEVER) return false;
    return this.ticksAvoidingHazards[node] === NEVER;
  }
}

export interface Reach {
  /** Without a pickup's help, in reading order. */
  readonly reachable: Cell[];
  /** Those from which he cannot win, however he came there. */
  readonly deadEnds: Cell[];
}

export function reachOf(level: Level): Reach {
  const deadEnds = new DeadEnds(level);
  const { layout } = deadEnds;
  const ticks = layout.ticksFrom([nodeOf(START_SPOT, false)], 'slow', true);
  const reach: Reach = { reachable: [], deadEnds: [] };
  for (let row = 0; row < BOARD_CELLS; row++) {
    for (let column = 0; column < BOARD_CELLS; column++) {
      const [x, y] = [column * CELL_PX, row * CELL_PX];
      const spot = layout.moves.spotAt(x, y);
      const ways = [false, true].filter((hasKey) => spot !== NOWHERE && ticks[nodeOf(spot, hasKey)] !== NEVER);
      if (ways.length === 0) continue;
      reach.reachable.push({ column, row });
      if (ways.every((hasKey) => deadEnds.isStuck({ x, y, hasKey }))) reach.deadEnds.push({ column, row });
    }
  }
  return reach;
}
