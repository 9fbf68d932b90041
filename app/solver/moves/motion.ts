import type { Command } from '../../game/command.ts';
import { isChange } from '../../game/control/events.ts';
import { HeroMoveHandler } from '../../game/control/hero-move-handler.ts';
import { Hero } from '../../game/elements/hero.ts';
import type { Terrain } from '../../game/terrain.ts';
import type { Meter } from '../limits.ts';
import { withRoom } from '../tables/growing.ts';
import { PairIndex } from '../tables/pair-index.ts';
import { Arrangements } from './arrangements.ts';
import { COMMAND_COUNT, COMMANDS, effectFor, type Pace } from './commands.ts';
import { PLACE_COUNT, placeAt, xOf, yOf } from './places.ts';

/** In the stead of a place: the tick changes the arrangement or passes a portal, so more than his surroundings decide. */
export const EVENTFUL = -2;

const COST_STATES = { quietTicks: 1, eventfulTick: 0.5, crateLookedAt: 0.02 };

/** Where one tick takes Ricky. It asks the game's own handler, and remembers the answers that it can. */
export class Motion {
  readonly arrangements: Arrangements;
  /** These two tell of the last `step`. */
  arrangementAfter = 0;
  changeCount = 0;

  private readonly handler: HeroMoveHandler;
  private readonly hero = new Hero({ column: 0, row: 0 });
  /** By a place at a pace, and its surroundings. */
  private readonly known = new PairIndex();
  private quietTargets: Int32Array = new Int32Array(4096);
  private hasPassedPortal = false;

  constructor(
    private readonly terrain: Terrain,
    private readonly meter: Meter,
  ) {
    this.arrangements = new Arrangements(terrain, meter);
    this.handler = new HeroMoveHandler(terrain, (event) => {
      if (isChange(event)) this.changeCount++;
      if (event.type === 'portal-passed') this.hasPassedPortal = true;
      if (event.type === 'crate-moved') this.payForCrates();
    });
  }

  /** The place where the tick ends, or `NOWHERE`. */
  step(arrangement: number, place: number, command: number, pace: Pace): number {
    const target = this.quietTarget(this.movesFrom(arrangement, place, pace), command);
    if (target === EVENTFUL) return this.eventfulStep(arrangement, place, command, pace);
    this.arrangementAfter = arrangement;
    this.changeCount = 0;
    return target;
  }

  eventfulStep(arrangement: number, place: number, command: number, pace: Pace): number {
    const target = this.play(arrangement, place, command, pace);
    this.arrangementAfter = this.arrangements.idOf(this.terrain.changes);
    this.meter.states += COST_STATES.eventfulTick;
    return target;
  }

  /** A handle for `quietTarget`. */
  movesFrom(arrangement: number, place: number, pace: Pace): number {
    const { known, arrangements } = this;
    const knownCount = known.count;
    const moves =
      known.add(pace * PLACE_COUNT + place, arrangements.surroundingsOf(arrangement, place)) * COMMAND_COUNT;
    if (known.count === knownCount) return moves;

    this.quietTargets = withRoom(this.quietTargets, moves + COMMAND_COUNT);
    for (let command = 0; command < COMMAND_COUNT; command++) {
      const target = this.play(arrangement, place, command, pace);
      const isEventful = this.hasPassedPortal || this.terrain.changes !== arrangements.changesOf(arrangement);
      this.quietTargets[moves + command] = isEventful ? EVENTFUL : target;
    }
    this.meter.states += COST_STATES.quietTicks;
    return moves;
  }

  /** A place, `NOWHERE` or `EVENTFUL`. */
  quietTarget(moves: number, command: number): number {
    return this.quietTargets[moves + command] as number;
  }

  private play(arrangement: number, place: number, command: number, pace: Pace): number {
    const { hero } = this;
    const changes = this.arrangements.changesOf(arrangement);
    if (this.terrain.changes !== changes) {
      this.terrain.changes = changes;
      this.payForCrates();
    }
    this.changeCount = 0;
    this.hasPassedPortal = false;
    hero.x = xOf(place);
    hero.y = yOf(place);
    hero.effect = effectFor(pace);
    this.handler.move(hero, COMMANDS[command] as Command);
    return placeAt(hero.x, hero.y);
  }

  private payForCrates(): void {
    this.meter.states += COST_STATES.crateLookedAt * this.terrain.changes.crates.length;
  }
}
