import { nodeOf } from './layout.ts';
import { COMMAND_COUNT, NOWHERE } from './move-table.ts';
import { type Phase, Phases } from './phases.ts';
import type { Puzzle } from './puzzle.ts';
import type { Route } from './sweep.ts';

/** How far from the guide's path a better route may stray, in ticks of movement. */
const WIDTH_TICKS = 12;
/** How much earlier or later than the guide it may be: enough to let one more shot go by. */
const LEEWAY_TICKS = 130;

/** A spot in one phase. */
export interface Place {
  readonly index: number;
  readonly spot: number;
  readonly phase: Phase;
  readonly isWin: boolean;
  fromTick: number;
  untilTick: number;
  /** By command, where the step changes nothing but the spot. */
  readonly neighbours: (Place | undefined)[];
}

/** The places and times near a winning route: few enough to search tick by tick. */
export class Corridor {
  readonly places: Place[] = [];
  readonly start: Place;
  private readonly phases: Phases;
  private readonly byPhaseAndSpot = new Map<number, Place>();
  /** Pickups are taken just when the guide takes them, since all that follows depends on it. */
  private readonly pickupTicks = new Set<number>();

  constructor(
    private readonly puzzle: Puzzle,
    guide: Route,
  ) {
    this.phases = new Phases(puzzle);
    this.start = this.include(this.phases.first, puzzle.startSpot, 0, LEEWAY_TICKS);
    let place = this.start;
    for (const [index, command] of guide.entries()) {
      const tick = index + 1;
      const spot = targetOf(place, command);
      if (this.phases.hasPickupAt(place.phase, spot)) this.pickupTicks.add(tick);
      place = this.include(this.phaseAfter(place.phase, spot, tick), spot, tick - LEEWAY_TICKS, tick + LEEWAY_TICKS);
    }
    this.widen();
    for (const each of this.places) this.link(each);
  }

  /** Where the command takes him on that tick; undefined if out of the corridor. */
  step(place: Place, command: number, tick: number): Place | undefined {
    const next = (tick < place.phase.lastTick && place.neighbours[command]) || this.eventfulStep(place, command, tick);
    return next && tick >= next.fromTick && tick <= next.untilTick ? next : undefined;
  }

  private eventfulStep(place: Place, command: number, tick: number): Place | undefined {
    const spot = targetOf(place, command);
    if (spot === NOWHERE || (tick < place.phase.lastTick && this.phases.isQuiet(place.phase, spot))) return undefined;
    if (this.phases.hasPickupAt(place.phase, spot) && !this.pickupTicks.has(tick)) return undefined;
    return this.byPhaseAndSpot.get(this.keyOf(this.phaseAfter(place.phase, spot, tick), spot));
  }

  private phaseAfter(phase: Phase, spot: number, tick: number): Phase {
    const next = this.phases.afterTouching(phase, spot, tick);
    return next.lastTick === tick ? this.phases.afterEffect(next) : next;
  }

  private widen(): void {
    let edge = [...this.places];
    for (let width = 0; width < WIDTH_TICKS; width++) {
      const knownCount = this.places.length;
      for (const place of edge) {
        for (let command = 0; command < COMMAND_COUNT; command++) {
          const spot = targetOf(place, command);
          if (spot === NOWHERE || this.byPhaseAndSpot.has(this.keyOf(place.phase, spot))) continue;
          if (this.phases.isQuiet(place.phase, spot)) this.include(place.phase, spot, place.fromTick, place.untilTick);
        }
      }
      edge = this.places.slice(knownCount);
    }
  }

  private link(place: Place): void {
    for (let command = 0; command < COMMAND_COUNT; command++) {
      const spot = targetOf(place, command);
      place.neighbours.push(spot === NOWHERE ? undefined : this.byPhaseAndSpot.get(this.keyOf(place.phase, spot)));
    }
  }

  private include(phase: Phase, spot: number, fromTick: number, untilTick: number): Place {
    let place = this.byPhaseAndSpot.get(this.keyOf(phase, spot));
    if (!place) {
      const isWin = this.puzzle.layout.isWin(nodeOf(spot, phase.hasKey));
      place = { index: this.places.length, spot, phase, isWin, fromTick, untilTick, neighbours: [] };
      this.places.push(place);
      this.byPhaseAndSpot.set(this.keyOf(phase, spot), place);
    }
    place.untilTick = untilTick;
    return place;
  }

  private keyOf(phase: Phase, spot: number): number {
    return phase.id * this.puzzle.layout.moves.spotCount + spot;
  }
}

function targetOf({ phase, spot }: Place, command: number): number {
  return phase.targets[spot * COMMAND_COUNT + command] as number;
}
