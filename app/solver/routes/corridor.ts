import { COMMAND_COUNT, type Route } from '../moves/commands.ts';
import { NOWHERE } from '../moves/places.ts';
import type { Touch } from '../moves/touches.ts';
import type { Puzzle } from '../puzzle.ts';
import { endsLevel } from '../regions/quest.ts';
import { PairIndex } from '../tables/pair-index.ts';
import { type Phase, Phases } from '../timing/phases.ts';
import type { Spots } from '../timing/spots.ts';

/** However wide a style would have it. */
const MOST_ADDED_STATIONS = 6000;

/** A spot in one phase. */
export interface Station {
  readonly index: number;
  readonly spot: number;
  readonly place: number;
  readonly phase: Phase;
  readonly isWin: boolean;
  fromTick: number;
  untilTick: number;
  /** By command, where the step changes nothing but the spot. */
  readonly neighbours: (Station | undefined)[];
}

/** The stations and times near a winning route: few enough to search tick by tick. */
export class Corridor {
  readonly stations: Station[] = [];
  readonly start: Station;
  private readonly phases: Phases;
  private readonly spots: Spots;
  /** By phase and spot. */
  private readonly index = new PairIndex();
  /** Pickups are taken just when the draft takes them, since all that follows depends on it. */
  private readonly pickupTicks = new Set<number>();

  constructor(puzzle: Puzzle, draft: Route, widthTicks: number, leewayTicks: number) {
    puzzle.workspace.beginSearch(puzzle.guide);
    this.spots = puzzle.workspace.spots;
    this.phases = new Phases(puzzle);
    this.start = this.include(this.phases.first, this.spots.at(puzzle.start), 0, leewayTicks);
    let station = this.start;
    for (const [index, command] of draft.entries()) {
      const tick = index + 1;
      const spot = this.targetOf(station, command);
      const touch = this.spots.touchAt(spot);
      if (this.phases.takesPickup(station.phase, touch)) this.pickupTicks.add(tick);
      station = this.include(this.phaseAfter(station.phase, touch, tick), spot, tick - leewayTicks, tick + leewayTicks);
    }
    this.widen(widthTicks);
    for (const each of this.stations) this.link(each);
  }

  /** Where the command takes him on that tick; undefined if out of the corridor. */
  step(station: Station, command: number, tick: number): Station | undefined {
    const next =
      (tick < station.phase.lastTick && station.neighbours[command]) || this.eventfulStep(station, command, tick);
    return next && tick >= next.fromTick && tick <= next.untilTick ? next : undefined;
  }

  private eventfulStep(station: Station, command: number, tick: number): Station | undefined {
    const { phase } = station;
    const spot = this.targetOf(station, command);
    if (spot === NOWHERE) return undefined;
    const touch = this.spots.touchAt(spot);
    if (tick < phase.lastTick && this.phases.isQuiet(phase, touch)) return undefined;
    if (this.phases.takesPickup(phase, touch) && !this.pickupTicks.has(tick)) return undefined;
    return this.find(this.phaseAfter(phase, touch, tick), spot);
  }

  private phaseAfter(phase: Phase, touch: Touch, tick: number): Phase {
    const next = this.phases.afterTouching(phase, touch, tick);
    return next.lastTick === tick ? this.phases.afterEffect(next) : next;
  }

  private widen(widthTicks: number): void {
    const mostStations = this.stations.length + MOST_ADDED_STATIONS;
    let edge = [...this.stations];
    for (let width = 0; width < widthTicks && edge.length > 0 && this.stations.length < mostStations; width++) {
      const knownCount = this.stations.length;
      for (const station of edge) {
        const { phase, fromTick, untilTick } = station;
        for (let command = 0; command < COMMAND_COUNT; command++) {
          const spot = this.targetOf(station, command);
          if (spot === NOWHERE || this.find(phase, spot)) continue;
          const touch = this.spots.touchAt(spot);
          const leavesGems = endsLevel(phase.lack, touch) && phase.lack.count > 0;
          if (this.phases.isQuiet(phase, touch) && !leavesGems) this.include(phase, spot, fromTick, untilTick + 1);
        }
      }
      edge = this.stations.slice(knownCount);
    }
  }

  private link(station: Station): void {
    for (let command = 0; command < COMMAND_COUNT; command++) {
      station.neighbours.push(this.find(station.phase, this.targetOf(station, command)));
    }
  }

  private include(phase: Phase, spot: number, fromTick: number, untilTick: number): Station {
    const index = this.index.add(phase.id, spot);
    const [place, isWin] = [this.spots.placeOf(spot), endsLevel(phase.lack, this.spots.touchAt(spot))];
    const station = this.stations[index] ?? { index, spot, place, phase, isWin, fromTick, untilTick, neighbours: [] };
    station.untilTick = untilTick;
    this.stations[index] = station;
    return station;
  }

  private find(phase: Phase, spot: number): Station | undefined {
    const index = this.index.find(phase.id, spot);
    return index < 0 ? undefined : this.stations[index];
  }

  private targetOf({ phase, spot }: Station, command: number): number {
    return this.spots.target(spot, command, phase.pace);
  }
}
