import { bodyCountOf } from '../../game/changes.ts';
import type { Command } from '../../game/command.ts';
import { HeroMoveHandler } from '../../game/control/hero-move-handler.ts';
import { Hero } from '../../game/elements/hero.ts';
import { type ChangeEvent, isChange, isCountedChange } from '../../game/events.ts';
import type { SettledStep } from '../../game/machinery.ts';
import { type Terrain, WHOLE_STATE } from '../../game/terrain.ts';
import { COSTS, type Meter } from '../budget.ts';
import type { Id } from '../id.ts';
import { withRoom } from '../tables/growing.ts';
import { ABSENT } from '../tables/pair-index.ts';
import { type Arrangement, Arrangements } from './arrangements.ts';
import { COMMAND_COUNT, COMMANDS, effectFor, FAST, type Pace } from './commands.ts';
import { type Position, positionAt, xOf, yOf } from './positions.ts';
import { TerrainMemo } from './terrain-memo.ts';

/** The cached results of the five commands from one position. */
export type CachedTicks = Id<'cached-ticks'>;

/** Stands for the end of a tick that looks at the whole arrangement or has a watched event, and so must be replayed. */
export const UNCACHED = -2 as Position;

const NO_EVENTS: readonly ChangeEvent[] = [];

/** Gives a bit for each event of interest in a step. Like a move, it may depend only on Ricky and the terrain. */
export type Watcher = (step: SettledStep) => number;

/** What a tick did, apart from moving Ricky. */
export interface TickEffects {
  readonly arrangement: Arrangement;
  /** Whether it had any change event, counted or not. */
  readonly isChange: boolean;
  /** The changes that he made himself, as against those that follow from where he walks. */
  readonly ownChanges: readonly ChangeEvent[];
  /** As a level's `changes` counts them. */
  readonly changeCount: number;
  /** The watcher's bits. */
  readonly events: number;
}

/** Says where one tick takes Ricky. It asks the game's own handler, and caches each answer that it can. */
export class MoveCache {
  readonly arrangements: Arrangements;

  private readonly effects = {
    arrangement: 0 as Arrangement,
    isChange: false,
    ownChanges: NO_EVENTS,
    changeCount: 0,
    events: 0,
  };
  private readonly handler: HeroMoveHandler;
  private readonly hero = new Hero({ column: 0, row: 0 });
  private readonly bodyCount: number;
  /** What a replayed tick looks at in settling. Only with a robot or plates do most such ticks settle. */
  private readonly settledCount: number;
  private readonly memosByPace: (TerrainMemo | undefined)[] = new Array(FAST + 1).fill(undefined);
  private ends: Int32Array = new Int32Array(4096);
  private size = 0;
  /** The arrangement that the terrain held at that revision. */
  private readonly loaded = { arrangement: ABSENT, revision: ABSENT };

  constructor(
    readonly terrain: Terrain,
    private readonly meter: Meter,
    watch?: Watcher,
  ) {
    this.arrangements = new Arrangements(meter);
    this.bodyCount = bodyCountOf(terrain.changes);
    this.settledCount = terrain.hasRobot || terrain.sensors.length > 0 ? this.bodyCount + terrain.sensors.length : 0;
    this.handler = new HeroMoveHandler(
      terrain,
      (event) => {
        this.effects.isChange ||= isChange(event);
        if (isChange(event) && event.kind.order) this.effects.ownChanges = [...this.effects.ownChanges, event];
        if (isCountedChange(event)) this.effects.changeCount++;
        meter.charge(COSTS.bodyVisited, this.bodyCount);
      },
      watch &&
        ((step) => {
          this.effects.events |= watch(step);
        }),
    );
  }

  /** Those of the last `tick` or `replay`. The object is reused. */
  get last(): TickEffects {
    return this.effects;
  }

  /** The position at which the tick ends, or `OFF_BOARD`. */
  tick(arrangement: Arrangement, from: Position, command: number, pace: Pace): Position {
    return this.finish(this.ticksFrom(arrangement, from, pace), arrangement, from, command, pace);
  }

  /** The same, for a caller that tries several commands and has looked them up once. */
  finish(ticks: CachedTicks, arrangement: Arrangement, from: Position, command: number, pace: Pace): Position {
    const end = this.endOf(ticks, command);
    if (end === UNCACHED) return this.replay(arrangement, from, command, pace);
    this.resetEffects(arrangement);
    return end;
  }

  replay(arrangement: Arrangement, from: Position, command: number, pace: Pace): Position {
    const { terrain, loaded } = this;
    this.load(arrangement);
    const end = this.play(arrangement, from, command, pace);
    if (terrain.revision !== loaded.revision) {
      this.effects.arrangement = this.arrangements.of(terrain.changes);
      this.noteLoaded(this.effects.arrangement);
    }
    this.meter.charge(COSTS.replayedTick);
    this.meter.charge(COSTS.thingSettled, this.settledCount);
    return end;
  }

  ticksFrom(arrangement: Arrangement, from: Position, pace: Pace): CachedTicks {
    this.load(arrangement);
    this.memosByPace[pace] ??= new TerrainMemo(this.terrain);
    const memo = this.memosByPace[pace];
    const known = memo.find(from);
    if (known !== ABSENT) return known as CachedTicks;
    this.cache(memo, arrangement, from, pace);
    // Looking it up again also tells any caller who is logging reads which cells it depends on.
    return memo.find(from) as CachedTicks;
  }

  /** A position, `OFF_BOARD` or `UNCACHED`. */
  endOf(ticks: CachedTicks, command: number): Position {
    return this.ends[ticks + command] as Position;
  }

  /** Makes the terrain hold the arrangement. */
  load(arrangement: Arrangement): void {
    const { terrain, loaded } = this;
    if (arrangement === loaded.arrangement && terrain.revision === loaded.revision) return;
    terrain.changes = this.arrangements.changesOf(arrangement);
    this.noteLoaded(arrangement);
    this.meter.charge(COSTS.bodyVisited, this.bodyCount);
  }

  private cache(memo: TerrainMemo, arrangement: Arrangement, from: Position, pace: Pace): void {
    const { terrain, size } = this;
    const callersReads = terrain.reads;
    const reads: number[] = [];
    this.ends = withRoom(this.ends, size + COMMAND_COUNT);
    for (let command = 0; command < COMMAND_COUNT; command++) {
      terrain.reads = reads;
      const end = this.play(arrangement, from, command, pace);
      terrain.reads = undefined;
      // Such a tick is replayed anyway, so only the reads that led up to that point matter.
      const wholeStateAt = reads.indexOf(WHOLE_STATE);
      if (wholeStateAt >= 0) reads.length = wholeStateAt;
      this.ends[size + command] =
        wholeStateAt >= 0 || this.effects.isChange || this.effects.events !== 0 ? UNCACHED : end;
      this.load(arrangement);
    }
    memo.add(from, reads, size);
    terrain.reads = callersReads;
    this.size += COMMAND_COUNT;
    this.meter.charge(COSTS.cachedTicks);
  }

  private play(arrangement: Arrangement, from: Position, command: number, pace: Pace): Position {
    const { hero } = this;
    this.resetEffects(arrangement);
    hero.x = xOf(from);
    hero.y = yOf(from);
    hero.effect = effectFor(pace);
    // His stance is only for pictures, but choosing it reads cells, and the reads must not depend on the tick before.
    hero.stance = 'standing';
    hero.facing = 'right';
    this.handler.move(hero, COMMANDS[command] as Command);
    return positionAt(hero.x, hero.y);
  }

  private resetEffects(arrangement: Arrangement): void {
    this.effects.arrangement = arrangement;
    this.effects.isChange = false;
    this.effects.ownChanges = NO_EVENTS;
    this.effects.changeCount = 0;
    this.effects.events = 0;
  }

  private noteLoaded(arrangement: Arrangement): void {
    this.loaded.arrangement = arrangement;
    this.loaded.revision = this.terrain.revision;
  }
}
