import type { Enemy } from '../../game/elements/enemy.ts';
import { Hero } from '../../game/elements/hero.ts';
import { BOARD_CELLS, CELL_PX } from '../../game/rules.ts';
import { NEVER, SHORT_HORIZON_TICKS } from '../limits.ts';
import { POSITION_COUNT, type Position, pointOf } from '../moves/positions.ts';
import { overlapOf, type TimeSpan, type Track, tracksOf } from './tracks.ts';

/** The first and last tick of each interval in which a position is deadly, in order. The list ends with `NEVER` twice. */
export type UnsafeIntervals = Int32Array;

const ALWAYS_SAFE: UnsafeIntervals = Int32Array.of(NEVER, NEVER);
const SLAB_SIZE = 8192;

/** The unsafe intervals of every position. The enemies are watched once, and a position is worked out when it is asked for. */
export class Timetable {
  readonly enemies: readonly Enemy[];
  /** It knows nothing of later ticks. */
  readonly horizonTicks: number;
  /** From `settledTick` on, everything repeats this often. It is `NEVER` if it does not, or only very slowly. */
  readonly cycleTicks: number;
  readonly settledTick: number;
  private readonly tracksByCell: Track[][] = Array.from({ length: BOARD_CELLS * BOARD_CELLS }, () => []);
  private readonly unsafeByPosition: (UnsafeIntervals | undefined)[] = new Array(POSITION_COUNT).fill(undefined);
  private readonly hero = new Hero({ column: 0, row: 0 });
  /** What is left of the array that the lists are cut from. Thousands of small arrays would fragment the memory. */
  private slab = new Int32Array(0);

  /** Adds `enemies` to those of `base`, so that seeds can share all but their barrels. */
  constructor(
    enemies: readonly Enemy[],
    private readonly span: TimeSpan,
    private readonly base?: Timetable,
  ) {
    this.enemies = [...(base?.enemies ?? []), ...enemies];
    this.horizonTicks = span.horizonTicks;
    this.cycleTicks = this.enemies.reduce((cycle, { rhythm }) => commonCycle(cycle, rhythm.periodTicks), 1);
    this.settledTick = Math.max(0, ...this.enemies.map(({ rhythm }) => rhythm.settledTick));
    const tracks = enemies.flatMap((enemy) => tracksOf(enemy, span));
    // With the tracks in order of time, a position's intervals come out nearly sorted.
    for (const track of tracks.sort((a, b) => a.firstTick - b.firstTick)) this.file(track);
  }

  /** The timetable of some of its enemies. */
  only(isKept: (enemy: Enemy) => boolean): Timetable {
    return this.enemies.every(isKept) ? this : new Timetable(this.enemies.filter(isKept), this.span);
  }

  unsafeAt(position: Position): UnsafeIntervals {
    this.unsafeByPosition[position] ??= this.workOut(position);
    return this.unsafeByPosition[position];
  }

  isEverDeadly(position: Position): boolean {
    return this.unsafeAt(position) !== ALWAYS_SAFE;
  }

  /** Lists the track under every cell where Ricky's top-left pixel can be when their pictures overlap. */
  private file(track: Track): void {
    const [firstColumn, lastColumn] = cellsNear(track.x, track.x + track.dx * track.moreTicks);
    const [firstRow, lastRow] = cellsNear(track.y, track.y + track.dy * track.moreTicks);
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        this.tracksByCell[row * BOARD_CELLS + column]?.push(track);
      }
    }
  }

  private workOut(position: Position): UnsafeIntervals {
    const baseIntervals = this.base?.unsafeAt(position) ?? ALWAYS_SAFE;
    const hero = Object.assign(this.hero, pointOf(position));
    const cell = Math.floor(hero.y / CELL_PX) * BOARD_CELLS + Math.floor(hero.x / CELL_PX);
    const ticks: number[] = [];
    for (const track of this.tracksByCell[cell] ?? []) {
      const overlap = overlapOf(track, hero);
      if (overlap) addInterval(ticks, overlap.firstTick, overlap.lastTick);
    }
    return ticks.length === 0 ? baseIntervals : this.store(union(ticks, baseIntervals));
  }

  private store(ticks: readonly number[]): UnsafeIntervals {
    const slab = ticks.length <= this.slab.length ? this.slab : new Int32Array(Math.max(ticks.length, SLAB_SIZE));
    slab.set(ticks);
    this.slab = slab.subarray(ticks.length);
    return slab.subarray(0, ticks.length);
  }
}

/** The least common multiple of a cycle and an enemy's period, or `NEVER` if that is too long to be of use. */
export function commonCycle(cycleTicks: number, periodTicks: number | null): number {
  if (periodTicks === null) return NEVER;
  let ticks = cycleTicks;
  while (ticks <= SHORT_HORIZON_TICKS && ticks % periodTicks !== 0) ticks += cycleTicks;
  return ticks <= SHORT_HORIZON_TICKS ? ticks : NEVER;
}

function cellsNear(onePx: number, otherPx: number): [first: number, last: number] {
  const first = Math.floor((Math.min(onePx, otherPx) - CELL_PX + 1) / CELL_PX);
  const last = Math.floor((Math.max(onePx, otherPx) + CELL_PX - 1) / CELL_PX);
  return [Math.max(first, 0), Math.min(last, BOARD_CELLS - 1)];
}

/** Keeps the pairs sorted by their first tick. */
function addInterval(ticks: number[], firstTick: number, lastTick: number): void {
  let index = ticks.push(firstTick, lastTick) - 2;
  for (; index > 0 && (ticks[index - 2] as number) > firstTick; index -= 2) {
    ticks[index] = ticks[index - 2] as number;
    ticks[index + 1] = ticks[index - 1] as number;
  }
  ticks[index] = firstTick;
  ticks[index + 1] = lastTick;
}

/** Merges two sorted lists of intervals, joining those that meet. */
function union(added: readonly number[], base: UnsafeIntervals): number[] {
  const ticks: number[] = [];
  for (let inAdded = 0, inBase = 0; inBase < base.length; ) {
    if (inAdded < added.length && (added[inAdded] as number) < (base[inBase] as number)) {
      appendInterval(ticks, added[inAdded++] as number, added[inAdded++] as number);
    } else {
      appendInterval(ticks, base[inBase++] as number, base[inBase++] as number);
    }
  }
  return ticks;
}

function appendInterval(ticks: number[], firstTick: number, lastTick: number): void {
  const end = ticks.length - 1;
  if (end < 0 || firstTick > (ticks[end] as number) + 1) ticks.push(firstTick, lastTick);
  else ticks[end] = Math.max(ticks[end] as number, lastTick);
}
