import { overlaps } from '../game/bodies.ts';
import { type Changes, cellAtIndex, indexOfCell, NO_CHANGES, type Switches } from '../game/changes.ts';
import type { GameEvent } from '../game/events.ts';
import type { Point } from '../game/geometry.ts';
import type { Cell } from '../game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../game/rules.ts';
import type { Stage } from '../game/stage.ts';
import { type BodyEvent, isBodyEvent, netChangeOf } from './net-change.ts';
import { Timetable } from './timetable.ts';
import { type Placement, Track } from './track.ts';

/** What has just been seen to happen. */
export type SeenEvent = BodyEvent | { readonly type: 'robot-landed'; readonly cell: Cell };

/** However much is waiting to be shown, it is hurried so as to be about this far behind the rules at the most. */
const LONGEST_LAG_TICKS = 50;
const CATCH_UP_TICKS = 0.25;
/** Ricky moves less than this in a tick, unless he goes through a portal. */
const TELEPORT_PX = CELL_PX / 2;

interface Pending {
  readonly event: BodyEvent;
  readonly at: number;
  /** Ricky must not be seen in or on these cells before `dueAt`. */
  readonly cells: readonly Cell[];
  readonly dueAt: number;
}

/**
 * In the rules, the crates and the robot move at once. This shows them going along their real paths, with the levers, plates
 * and blocks that they work in step. Its clock runs faster whenever Ricky would otherwise get somewhere first.
 */
export class BodyMotion {
  /** As they are shown, which may be behind the rules. */
  switches: Switches = NO_CHANGES;

  private stage: Stage | undefined;
  /** How the rules stood at the last update. */
  private known = { changes: NO_CHANGES, ticks: 0 };
  /** Where Ricky was in the last tick of the screen. */
  private drawn: Point = { x: 0, y: 0 };
  private now = 0;
  private tracks = { crates: [] as Track[], robots: [] as Track[] };
  /** By the cell that the rules have each body in. */
  private tracksByCell = new Map<number, Track>();
  private timetable = new Timetable();
  private pending: Pending[] = [];
  private switchedAt = 0;

  /** One for each crate, with a gap once it is gone. */
  get crates(): (Placement | undefined)[] {
    return this.tracks.crates.map((track) => track.placementAt(this.now));
  }

  get robot(): Placement | undefined {
    return this.tracks.robots[0]?.placementAt(this.now);
  }

  /** Call it after every tick of the rules, and every jump to another moment. It returns true after a jump. */
  update(stage: Stage, events: readonly GameEvent[]): boolean {
    const { changes, ticks } = stage;
    const before = this.known.changes;
    const isNextTick = stage === this.stage && ticks === this.known.ticks + 1;
    const goesOn = isNextTick && !events.some(({ type }) => type === 'respawned');
    this.known = { changes, ticks };
    if (goesOn && changes === before) return false;

    const net = goesOn ? netChangeOf(before, events.filter(isBodyEvent), changes) : undefined;
    if (net) this.book(net, stage, before);
    else this.jumpTo(stage);
    return !net;
  }

  /** Call it once in each tick of the screen. */
  tick({ hero }: Stage): SeenEvent[] {
    const { drawn } = this;
    const hasTeleported = Math.hypot(hero.x - drawn.x, hero.y - drawn.y) > TELEPORT_PX;
    const velocity = hasTeleported ? { x: 0, y: 0 } : { x: hero.x - drawn.x, y: hero.y - drawn.y };
    this.drawn = { x: hero.x, y: hero.y };
    if (this.pending.length === 0) return [];

    const { now, pending } = this;
    const lastDueAt = pending.reduce((last, { dueAt }) => Math.max(last, dueAt), now);
    let next = now + Math.max(1, (lastDueAt - now) / LONGEST_LAG_TICKS);
    for (const { cells, dueAt } of pending) {
      const ticksLeft = Math.min(...cells.map((cell) => ticksToReach(hero, velocity, cell)));
      next = Math.max(next, ticksLeft === 0 ? dueAt : now + (dueAt - now) / ticksLeft);
    }
    this.now = next;
    while (this.now < lastDueAt && this.isAnyBodyOver(hero)) this.now += CATCH_UP_TICKS;
    return [...this.takeDueEvents(), ...this.takeLandings()];
  }

  private jumpTo(stage: Stage): void {
    const { changes, hero } = stage;
    this.stage = stage;
    this.switches = changes;
    this.drawn = { x: hero.x, y: hero.y };
    this.pending = [];
    this.timetable = new Timetable();
    this.now = this.switchedAt = 0;
    this.tracksByCell = new Map();
    const trackAt = (index: number): Track => {
      const track = new Track(cellAtIndex(index));
      this.tracksByCell.set(index, track);
      return track;
    };
    this.tracks = { crates: changes.crates.map(trackAt), robots: changes.robots.map(trackAt) };
  }

  private book(events: readonly BodyEvent[], { hero, mechanisms }: Stage, before: Changes): void {
    const { now, timetable, tracksByCell } = this;
    const robotMoveCount = events.filter(({ type }) => type === 'robot-moved').length;
    let switches = before;
    /** When the event before this one is over, and when all that came before it in this tick are. */
    let [previousAt, allOverAt] = [now, now];
    const add = (event: BodyEvent, at: number, dueAt = at, cells: readonly Cell[] = []): void => {
      this.pending.push({ event, at, dueAt, cells });
      previousAt = dueAt;
      allOverAt = Math.max(allOverAt, dueAt);
    };

    for (const event of events) {
      if (event.type === 'crate-moved' || event.type === 'robot-moved') {
        const { cell: from, to, how } = event;
        const track = tracksByCell.get(indexOfCell(from)) as Track;
        const move = timetable.book({ from, to, how }, now, track.moves.at(-1), robotMoveCount > 1);
        track.moves.push(move);
        tracksByCell.set(indexOfCell(to), track);
        if (to.row === BOARD_CELLS) track.goneAt = move.endsAt;
        add(event, move.startsAt, move.endsAt, [to]);
      } else if (event.type === 'changed' && event.switches) {
        const [old, next] = [switches, { ...switches, ...event.switches }];
        const cells = mechanisms.filter((each) => each.traitsIn(old) !== each.traitsIn(next)).map(({ home }) => home);
        // What he works himself answers at once.
        const isHis = overlaps(hero, event.cell.column, event.cell.row);
        const at = timetable.bookChange(cells, Math.max(this.switchedAt, isHis ? now : allOverAt));
        [switches, this.switchedAt] = [next, at];
        add(event, at, at, isHis ? [...cells, event.cell] : cells);
      } else if (event.type === 'crate-smashed' || event.type === 'robot-smashed') {
        (tracksByCell.get(indexOfCell(event.cell)) as Track).goneAt = previousAt;
        add(event, previousAt);
      } else if (event.type !== 'crate-landed') {
        add(event, event.type === 'changed' ? now : previousAt);
      }
    }
  }

  private isAnyBodyOver(hero: Point): boolean {
    return [...this.crates, this.robot].some(
      (body) => body && Math.abs(body.x - hero.x) < CELL_PX && Math.abs(body.y - hero.y) < CELL_PX,
    );
  }

  /** A move is told as it starts, and stays pending until it is over. */
  private takeDueEvents(): BodyEvent[] {
    const { now } = this;
    const due = this.pending.filter(({ at }) => at <= now).map(({ event }) => event);
    this.pending = this.pending
      .filter(({ dueAt }) => dueAt > now)
      .map((each) => (each.at <= now ? { ...each, at: Number.POSITIVE_INFINITY } : each));
    for (const event of due) {
      if (event.type === 'changed' && event.switches) this.switches = { ...this.switches, ...event.switches };
    }
    return due;
  }

  private takeLandings(): SeenEvent[] {
    const landingsOf = (track: Track, type: 'crate-landed' | 'robot-landed'): SeenEvent[] =>
      track.finish(this.now).flatMap(({ how, to, fallenCells }, index, finished) => {
        const next = finished[index + 1] ?? track.moves[0];
        const hasLanded = how === 'fall' && to.row < BOARD_CELLS && next?.fallenCells !== fallenCells + 1;
        return hasLanded ? [{ type, cell: to }] : [];
      });
    return [
      ...this.tracks.crates.flatMap((track) => landingsOf(track, 'crate-landed')),
      ...this.tracks.robots.flatMap((track) => landingsOf(track, 'robot-landed')),
    ];
  }
}

/** The ticks, this one included, until Ricky is in the cell or on top of it if he keeps going. It is 0 if he is already. */
function ticksToReach(hero: Point, velocity: Point, { column, row }: Cell): number {
  const [across, down] = [column * CELL_PX - hero.x, row * CELL_PX - hero.y];
  const [isInColumn, isInRow] = [Math.abs(across) < CELL_PX, down > -CELL_PX && down <= CELL_PX];
  if (isInColumn && isInRow) return 0;
  const [distancePx, speed] = isInRow ? [across, velocity.x] : [down, isInColumn ? velocity.y : 0];
  if (distancePx * speed <= 0) return Number.POSITIVE_INFINITY;
  const ticks = Math.floor((Math.abs(distancePx) - CELL_PX) / Math.abs(speed));
  return ticks === 0 ? 0 : ticks + 1;
}
