import type { Enemy } from '../../game/elements/enemy.ts';
import { Hero } from '../../game/elements/hero.ts';
import { BOARD_CELLS, CELL_PX } from '../../game/rules.ts';
import { NEVER } from '../limits.ts';
import { PLACE_COUNT, pointOf } from '../moves/places.ts';
import { markTouches, type Track, tracksOf } from './tracks.ts';

/** The first and last ticks of each deadly spell, in order, ending with one that never comes. */
export type Spells = Int32Array;

const NO_SPELLS: Spells = Int32Array.of(NEVER, NEVER);

/** When each place is deadly. The enemies are watched once; a place is worked out when it is first asked for. */
export class Timetable {
  private readonly tracksByCell: Track[][] = Array.from({ length: BOARD_CELLS * BOARD_CELLS }, () => []);
  private readonly spellsByPlace: (Spells | undefined)[] = new Array(PLACE_COUNT).fill(undefined);
  private readonly hero = new Hero({ column: 0, row: 0 });

  /** Adds `enemies` to those of `base`, so that seeds can share all but their barrels. */
  constructor(
    enemies: readonly Enemy[],
    enemyTicks: number,
    private readonly base?: Timetable,
  ) {
    const tracks = enemies.flatMap((enemy) => tracksOf(enemy, enemyTicks));
    // In order of time, a place's spells come out nearly sorted.
    for (const track of tracks.sort((a, b) => a.firstTick - b.firstTick)) this.file(track);
  }

  spellsAt(place: number): Spells {
    this.spellsByPlace[place] ??= this.workOut(place);
    return this.spellsByPlace[place];
  }

  isEverDeadly(place: number): boolean {
    return this.spellsAt(place) !== NO_SPELLS;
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

  private workOut(place: number): Spells {
    const baseSpells = this.base?.spellsAt(place) ?? NO_SPELLS;
    const hero = Object.assign(this.hero, pointOf(place));
    const cell = Math.floor(hero.y / CELL_PX) * BOARD_CELLS + Math.floor(hero.x / CELL_PX);
    const ticks: number[] = [];
    const mark = (firstTick: number, lastTick: number): void => addSpell(ticks, firstTick, lastTick);
    for (const track of this.tracksByCell[cell] ?? []) markTouches(track, hero, mark);
    return ticks.length === 0 ? baseSpells : union(ticks, baseSpells);
  }
}

function cellsNear(onePx: number, otherPx: number): [first: number, last: number] {
  const first = Math.floor((Math.min(onePx, otherPx) - CELL_PX + 1) / CELL_PX);
  const last = Math.floor((Math.max(onePx, otherPx) + CELL_PX - 1) / CELL_PX);
  return [Math.max(first, 0), Math.min(last, BOARD_CELLS - 1)];
}

/** Keeps the pairs sorted by their first tick. */
function addSpell(ticks: number[], firstTick: number, lastTick: number): void {
  let index = ticks.push(firstTick, lastTick) - 2;
  for (; index > 0 && (ticks[index - 2] as number) > firstTick; index -= 2) {
    ticks[index] = ticks[index - 2] as number;
    ticks[index + 1] = ticks[index - 1] as number;
  }
  ticks[index] = firstTick;
  ticks[index + 1] = lastTick;
}

/** Merges two sorted lists of spells, joining those that meet. */
function union(added: readonly number[], base: Spells): Spells {
  const ticks: number[] = [];
  const append = (firstTick: number, lastTick: number): void => {
    const end = ticks.length - 1;
    if (end < 0 || firstTick > (ticks[end] as number) + 1) ticks.push(firstTick, lastTick);
    else ticks[end] = Math.max(ticks[end] as number, lastTick);
  };
  for (let inAdded = 0, inBase = 0; inBase < base.length; ) {
    if (inAdded < added.length && (added[inAdded] as number) < (base[inBase] as number)) {
      append(added[inAdded++] as number, added[inAdded++] as number);
    } else {
      append(base[inBase++] as number, base[inBase++] as number);
    }
  }
  return new Int32Array(ticks);
}
