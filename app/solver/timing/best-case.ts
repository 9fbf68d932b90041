import { EFFECT_TICKS } from '../../game/effects.ts';
import { type Budget, NEVER } from '../limits.ts';
import { COMMAND_COUNT, FAST, NORMAL, type Pace, paceUnder, SLOW, WAIT } from '../moves/commands.ts';
import { NOWHERE } from '../moves/places.ts';
import type { Puzzle } from '../puzzle.ts';
import { endsLevel, type Lack } from '../regions/quest.ts';
import { BLANK, Sheets } from '../tables/sheets.ts';
import { NO_ARRIVAL } from './arrivals.ts';
import { EXPOSED, type Exposure, type Safety } from './safety.ts';

const POWERS = ['invincible', 'freeze', 'fast', 'slow'] as const;
type Power = (typeof POWERS)[number];

const IMMUNE: Exposure = { ...EXPOSED, immuneUntilTick: NEVER - 1 };

/**
 * Plays a kinder game than the real one: once Ricky has touched a pickup, he may use its effect whenever he
 * likes, anywhere that he could get to before it ran out. If he loses even so, no timing of pickups can win.
 * Ticks here are the enemies'.
 */
export class BestCase {
  /** The spots that he got to, each with what he lacked there. It holds until the next search. */
  readonly reached = new Map<Lack, number[]>();
  /** By power and spot: not blank where he may use it. */
  private readonly zones: Sheets;
  private readonly sources = new Map<Power, Set<number>>(POWERS.map((power) => [power, new Set()]));
  private readonly lacks: Lack[] = [];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly safety: Safety,
    private readonly budget: Budget,
  ) {
    this.zones = new Sheets(puzzle.layout.meter);
  }

  isProvenLost(): boolean {
    const { workspace, guide, hero, start } = this.puzzle;
    workspace.beginSearch(guide);
    const startSpot = workspace.spots.at(start);
    if (hero.effect && hero.effect !== 'reversed') this.sources.get(hero.effect)?.add(startSpot);
    if (hero.safeTicksLeft > 0) this.sources.get('invincible')?.add(startSpot);
    for (let known = -1; known < this.sourceCount; ) {
      known = this.sourceCount;
      this.zones.clear();
      for (const power of POWERS) this.markZone(power);
      if (this.wins(startSpot) || this.budget.isSpent) return false;
    }
    return true;
  }

  private get sourceCount(): number {
    return [...this.sources.values()].reduce((count, { size }) => count + size, 0);
  }

  private markZone(power: Power): void {
    const { workspace, layout, hero } = this.puzzle;
    const { spots } = workspace;
    const sheet = POWERS.indexOf(power);
    const hazardsKill = power !== 'invincible' && hero.safeTicksLeft === 0;
    let edge = [...(this.sources.get(power) ?? [])];
    for (const spot of edge) this.zones.set(sheet, spot, 0);
    for (let ticks = 1; ticks <= EFFECT_TICKS[power] && !this.budget.isSpent; ticks++) {
      const next: number[] = [];
      for (const spot of edge) {
        for (let command = 0; command < COMMAND_COUNT; command++) {
          const target = spots.target(spot, command, paceUnder(power));
          if (target === NOWHERE || this.isInZone(power, target)) continue;
          if (hazardsKill && layout.touches.isHazard(spots.placeOf(target))) continue;
          this.zones.set(sheet, target, ticks);
          next.push(target);
        }
      }
      edge = next;
    }
  }

  private wins(startSpot: number): boolean {
    const { workspace, firstLack, deadlineTick } = this.puzzle;
    const { arrivals, spots, covers } = workspace;
    covers.clear();
    arrivals.clear();
    this.reached.clear();
    // Here an arrival's phase is only what he lacks.
    this.lacks[firstLack.id] = firstLack;
    arrivals.add(0, startSpot, firstLack.id, 0, 0, NO_ARRIVAL, WAIT);
    while (!this.budget.isSpent) {
      const arrival = arrivals.take();
      if (arrival === NO_ARRIVAL) break;
      const [spot, lack] = [arrivals.spot(arrival), this.lacks[arrivals.phase(arrival)] as Lack];
      if (endsLevel(lack, spots.touchAt(spot))) {
        if (lack.count === 0) return true;
        continue;
      }

      const firstTick = arrivals.firstTick(arrival);
      let lastTick = arrivals.lastTick(arrival);
      const coverTick = covers.get(lack.id, spot);
      if (lastTick <= coverTick) continue;
      if (coverTick === BLANK) this.noteReached(lack, spot);
      if (!spots.isCarried(spot, NORMAL)) {
        lastTick = Math.min(
          this.safety.safeUntil(spots.placeOf(spot), lastTick + 1, this.exposureAt(spot)),
          deadlineTick,
        );
      }
      covers.set(lack.id, spot, lastTick);

      const lastStepTick = Math.min(lastTick + 1, deadlineTick);
      this.step(lack, spot, NORMAL, firstTick + 1, lastStepTick);
      if (this.isInZone('fast', spot)) this.step(lack, spot, FAST, firstTick + 1, lastStepTick);
      if (this.isInZone('slow', spot)) this.step(lack, spot, SLOW, firstTick + 1, lastStepTick);
      if (this.isInZone('freeze', spot)) this.step(lack, spot, NORMAL, firstTick, lastTick);
    }
    return false;
  }

  private noteReached(lack: Lack, spot: number): void {
    const { workspace, effects } = this.puzzle;
    const spots = this.reached.get(lack) ?? [];
    this.reached.set(lack, spots);
    spots.push(spot);
    for (const pickup of workspace.spots.touchAt(spot).pickups) this.sources.get(effects[pickup] as Power)?.add(spot);
  }

  private step(before: Lack, from: number, pace: Pace, fromTick: number, byTick: number): void {
    const { safety } = this;
    const { arrivals, spots, covers } = this.puzzle.workspace;
    let previous = spots.isCarried(from, pace) ? NOWHERE : from;
    for (let command = 0; command < COMMAND_COUNT; command++) {
      const spot = spots.target(from, command, pace);
      if (spot === NOWHERE || spot === previous) continue;
      previous = spot;
      const lack = this.puzzle.guide.quest.after(before, spots.touchAt(spot));
      this.lacks[lack.id] = lack;
      const [place, exposure] = [spots.placeOf(spot), this.exposureAt(spot)];
      for (let tick = Math.max(fromTick, covers.get(lack.id, spot) + 1); tick <= byTick; tick++) {
        const firstTick = safety.safeFrom(place, tick, exposure);
        if (firstTick > byTick) break;
        tick = Math.min(safety.safeUntil(place, firstTick, exposure), byTick);
        arrivals.add(firstTick, spot, lack.id, firstTick, tick, NO_ARRIVAL, command);
      }
    }
  }

  private isInZone(power: Power, spot: number): boolean {
    return this.zones.get(POWERS.indexOf(power), spot) !== BLANK;
  }

  private exposureAt(spot: number): Exposure {
    return this.isInZone('invincible', spot) ? IMMUNE : EXPOSED;
  }
}
