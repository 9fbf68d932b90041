import { EFFECT_TICKS } from '../game/effects.ts';
import { NO_ARRIVAL } from './arrivals.ts';
import { holdsKey, nodeOf, spotOf } from './layout.ts';
import { type Budget, HORIZON_TICKS } from './limits.ts';
import { COMMAND_COUNT, NOWHERE, paceUnder, WAIT } from './move-table.ts';
import type { Puzzle } from './puzzle.ts';
import { EXPOSED, type Exposure, type Safety } from './safety.ts';

const POWERS = ['invincible', 'freeze', 'fast', 'slow'] as const;
type Power = (typeof POWERS)[number];

const IMMUNE: Exposure = { ...EXPOSED, immuneUntilTick: HORIZON_TICKS };

/**
 * Plays a kinder game than the real one: once Ricky has touched a pickup, he may use its effect whenever he
 * likes, anywhere that he could get to before it ran out. If he loses even so, no timing of pickups can win.
 * Ticks here are the enemies'.
 */
export class BestCase {
  /** By node: whether he got there. */
  readonly reached: Uint8Array;
  /** By node: 1 where he may use the power. */
  private readonly zones: Record<Power, Uint8Array>;
  private readonly sourceCounts: Record<Power, number> = { invincible: 0, freeze: 0, fast: 0, slow: 0 };
  /** By node: the last tick at which he is known to be able to be there. */
  private readonly cover: Int16Array;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly safety: Safety,
    private readonly budget: Budget,
  ) {
    const byNode = (): Uint8Array => new Uint8Array(puzzle.layout.nodeCount);
    this.reached = byNode();
    this.zones = { invincible: byNode(), freeze: byNode(), fast: byNode(), slow: byNode() };
    this.cover = new Int16Array(puzzle.layout.nodeCount);
  }

  isProvenLost(): boolean {
    do {
      if (this.wins() || this.budget.isSpent) return false;
    } while (POWERS.filter((power) => this.widenZone(power)).length > 0);
    return true;
  }

  /** Returns whether he has found a new way to get the power. */
  private widenZone(power: Power): boolean {
    const { layout, effects, hero, startSpot } = this.puzzle;
    const isBlinking = hero.safeTicksLeft > 0;
    const startsWithIt = hero.effect === power || (power === 'invincible' && isBlinking);
    if (!startsWithIt && !effects.includes(power)) return false;
    const givesPower = (node: number): boolean =>
      layout.pickupsAt[spotOf(node)]?.some((pickup) => effects[pickup] === power) === true;
    const sources = layout.nodesWhere((node) => this.reached[node] === 1 && givesPower(node));
    if (startsWithIt) sources.push(nodeOf(startSpot, hero.hasKey));
    if (sources.length === this.sourceCounts[power]) return false;
    this.sourceCounts[power] = sources.length;
    const ticks = layout.ticksFrom(sources, paceUnder(power), power !== 'invincible' && !isBlinking);
    this.zones[power] = Uint8Array.from(ticks, (distance) => Number(distance <= EFFECT_TICKS[power]));
    return true;
  }

  private wins(): boolean {
    const { cover, zones } = this;
    const { arrivals, layout, hero, startSpot, deadlineTick } = this.puzzle;
    const { moves } = layout;
    const normal = moves.at('normal');
    cover.fill(-1);
    arrivals.restart(this.budget);
    // Here an arrival's phase is only whether he holds a key.
    arrivals.add(startSpot, Number(hero.hasKey), 0, 0, NO_ARRIVAL, WAIT);
    while (!this.budget.isSpent) {
      const arrival = arrivals.takeEarliest();
      if (arrival === NO_ARRIVAL) break;
      const spot = arrivals.spot(arrival);
      const node = nodeOf(spot, arrivals.phase(arrival) === 1);
      if (layout.isWin(node)) return true;
      this.reached[node] = 1;

      const firstTick = arrivals.firstTick(arrival);
      let lastTick = arrivals.lastTick(arrival);
      if (lastTick <= (cover[node] as number)) continue;
      if (!moves.isFalling(spot)) {
        lastTick = Math.min(this.safety.safeUntil(spot, lastTick + 1, this.exposureAt(node)), deadlineTick);
      }
      cover[node] = lastTick;

      const lastStepTick = Math.min(lastTick + 1, deadlineTick);
      this.step(node, normal, firstTick + 1, lastStepTick);
      if (zones.fast[node]) this.step(node, moves.at('fast'), firstTick + 1, lastStepTick);
      if (zones.slow[node]) this.step(node, moves.at('slow'), firstTick + 1, lastStepTick);
      if (zones.freeze[node]) this.step(node, normal, firstTick, lastTick);
    }
    return false;
  }

  private step(node: number, targets: Int16Array, fromTick: number, byTick: number): void {
    const { safety, cover } = this;
    const { arrivals, layout } = this.puzzle;
    let previous = NOWHERE;
    for (let command = 0; command < COMMAND_COUNT; command++) {
      const spot = targets[spotOf(node) * COMMAND_COUNT + command] as number;
      if (spot === NOWHERE || spot === previous) continue;
      previous = spot;
      const target = layout.arrive(node, spot);
      if (target === node) continue;
      const exposure = this.exposureAt(target);
      for (let tick = Math.max(fromTick, (cover[target] as number) + 1); tick <= byTick; tick++) {
        const firstTick = safety.safeFrom(spot, tick, exposure);
        if (firstTick > byTick) break;
        tick = Math.min(safety.safeUntil(spot, firstTick, exposure), byTick);
        arrivals.add(spot, Number(holdsKey(target)), firstTick, tick, NO_ARRIVAL, command);
      }
    }
  }

  private exposureAt(node: number): Exposure {
    return this.zones.invincible[node] ? IMMUNE : EXPOSED;
  }
}
