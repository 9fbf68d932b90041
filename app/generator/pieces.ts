import { SYMBOLS } from '../game/level.ts';
import type { Dice } from './dice.ts';
import type { Place } from './places.ts';
import { ACROSS, BELOW_BOARD, type Board, cellOf, ON_BOARD } from './sketch/board.ts';

/** Something built into a place, as a mason would: a bridge spans a gap, a gate reaches its ceiling. */
export interface Piece {
  readonly kind: PieceKind;
  readonly cells: readonly number[];
  /** One for each cell. */
  readonly symbols: string;
}

type Shape = Omit<Piece, 'kind'> | undefined;

/** The bare place, and what chance may choose from. */
export class Site {
  readonly bare: Board;
  /** Air on ground, and the ground under it. */
  readonly standing: readonly number[];
  /** Of those, the ones at the end of a floor, where a builder would put a door. */
  readonly nooks: readonly number[];

  constructor(
    { bare, floorRows }: Place,
    readonly dice: Dice,
    /** The levers' symbols that may be used. */
    readonly levers: string,
  ) {
    this.bare = bare;
    // A roof is no place for anything.
    const isOnFloor = (at: number): boolean => this.isGround(at + ACROSS) && floorRows.includes(cellOf(at).row + 1);
    this.standing = ON_BOARD.filter((at) => this.isAir(at) && isOnFloor(at));
    const isEnd = (at: number): boolean => !this.isGround(at + ACROSS) || this.isGround(at);
    const isLadder = (at: number): boolean => bare[at + ACROSS] === SYMBOLS.ladder;
    this.nooks = this.standing.filter((at) => [at - 1, at + 1].some((next) => isEnd(next) && !isLadder(next)));
  }

  isAir(at: number): boolean {
    return this.bare[at] === SYMBOLS.air && at < BELOW_BOARD;
  }

  isGround(at: number): boolean {
    return this.bare[at] === SYMBOLS.ground;
  }

  /** Ground that is walked on, and has air under it. */
  isThin(at: number): boolean {
    return this.isGround(at) && this.isAir(at - ACROSS) && this.isAir(at + ACROSS);
  }

  /** A stretch of floor, or nothing if the one tried does not fit. */
  floor(least: number, most: number, fits: (at: number) => boolean = (at) => this.isThin(at)): number[] | undefined {
    const first = this.dice.pick(this.standing) + ACROSS;
    const cells = Array.from({ length: this.dice.between(least, most) }, (_, along) => first + along);
    return cells.every((at) => fits(at) && ON_BOARD_SET.has(at)) ? cells : undefined;
  }

  block(): string {
    const colour = Number(this.dice.pick([...this.levers])) - 1;
    return this.dice.pick(['RYT', 'ryt'])[colour] as string;
  }

  /** A gate or a wall under the open sky would guard nothing, to the eye. */
  hasCeiling(headroom: readonly number[]): boolean {
    return headroom.length <= 4 && ON_BOARD_SET.has((headroom.at(-1) as number) - ACROSS);
  }

  /** The air from this cell up to its ceiling. */
  headroom(at: number): number[] {
    const cells: number[] = [];
    for (let above = at; this.isAir(above); above -= ACROSS) cells.push(above);
    return cells;
  }
}

const ON_BOARD_SET = new Set(ON_BOARD);

function filled(cells: readonly number[] | undefined, symbol: string): Shape {
  return cells && { cells, symbols: symbol.repeat(cells.length) };
}

function standing(symbol: string): (site: Site) => Shape {
  return (site) => filled([site.dice.pick(site.standing)], symbol);
}

function inNook(symbol: string): (site: Site) => Shape {
  return (site) => filled([site.dice.pick(site.nooks)], symbol);
}

function isWalkedOn(site: Site): (at: number) => boolean {
  return (at) => site.isGround(at) && site.isAir(at - ACROSS);
}

/** Ground that is thick enough to dig into. */
function isThick(site: Site): (at: number) => boolean {
  return (at) => isWalkedOn(site)(at) && [ACROSS, -1, 1].every((way) => site.isGround(at + way));
}

function hasRoomToHang(site: Site, at: number): boolean {
  return site.isThin(at) && site.isAir(at + 2 * ACROSS) && site.isGround(at - 1) && site.isGround(at + 1);
}

function portals(symbol: string): (site: Site) => Shape {
  return (site) => {
    const cells = [0, 1].map(() => site.dice.pick(site.standing));
    const [one = 0, other = 0] = cells;
    const isFar =
      Math.abs(one - other) > 6 && Math.abs((one % ACROSS) - (other % ACROSS)) + Math.abs(one - other) / ACROSS > 7;
    return isFar ? filled(cells, symbol) : undefined;
  };
}

const SHAPES = {
  start: inNook(SYMBOLS.start),
  key: standing(SYMBOLS.key),
  door: inNook(SYMBOLS.door),
  gem: standing(SYMBOLS.gem),
  crate: standing(SYMBOLS.crate),
  spikes: standing(SYMBOLS.spikes),
  portals: portals(SYMBOLS.portalA),
  'more-portals': portals(SYMBOLS.portalB),
  lever: (site) => standing(site.dice.pick([...site.levers]))(site),
  /** In a hole in the floor, where he throws it as he drops. */
  'shaft-lever': (site) => filled(site.floor(1, 1), site.dice.pick([...site.levers])),
  gap: (site) => filled(site.floor(1, 2), SYMBOLS.air),
  /** In a thin floor, it hangs below. */
  pit: (site) => {
    const [at] = site.floor(1, 1, (cell) => isThick(site)(cell) || hasRoomToHang(site, cell)) ?? [];
    if (at === undefined) return undefined;
    return site.isThin(at)
      ? { cells: [at, at + ACROSS], symbols: SYMBOLS.spikes + SYMBOLS.ground }
      : filled([at], SYMBOLS.spikes);
  },
  /** A pit with a block for its bottom, so that a crate can fill it and then serve again below. */
  hopper: (site) => {
    const [at] = site.floor(1, 1, (cell) => hasRoomToHang(site, cell)) ?? [];
    return at === undefined ? undefined : { cells: [at, at + ACROSS], symbols: SYMBOLS.air + site.block() };
  },
  bridge: (site) => filled(site.floor(2, 3), SYMBOLS.bridge),
  trapdoor: (site) => filled(site.floor(1, 2), site.block()),
  belt: (site) => filled(site.floor(3, 6, isWalkedOn(site)), site.dice.pick([SYMBOLS.beltLeft, SYMBOLS.beltRight])),
  gate: (site) => {
    const cells = site.headroom(site.dice.pick(site.standing));
    return site.hasCeiling(cells) ? filled(cells, site.block()) : undefined;
  },
  wall: (site) => {
    const cells = site.headroom(site.dice.pick(site.standing));
    return site.hasCeiling(cells) ? filled(cells, SYMBOLS.ground) : undefined;
  },
  rope: (site) => {
    const gap = site.floor(2, 4);
    if (!gap) return undefined;
    const symbols = SYMBOLS.air.repeat(gap.length) + SYMBOLS.rope.repeat(gap.length);
    return { cells: [...gap, ...gap.map((at) => at - ACROSS)], symbols };
  },
  ladder: (site) => {
    const cells = site.headroom(site.dice.pick(site.standing));
    const hatch = (cells.at(-1) as number) - ACROSS;
    return cells.length <= 7 && site.isThin(hatch) ? filled([...cells, hatch], SYMBOLS.ladder) : undefined;
  },
} satisfies Record<string, (site: Site) => Shape>;

export type PieceKind = keyof typeof SHAPES;

/** Undefined if the spot that chance picked does not suit it. */
export function tryPiece(kind: PieceKind, site: Site): Piece | undefined {
  const shape = SHAPES[kind](site);
  return shape && { kind, ...shape };
}

/** Undefined if pieces overlap, leave something without its footing, or would read as one. */
export function built(bare: Board, pieces: readonly Piece[]): Board | undefined {
  const board = [...bare];
  const owners = new Map<number, Piece>();
  for (const piece of pieces) {
    for (const [index, at] of piece.cells.entries()) {
      if (owners.has(at)) return undefined;
      owners.set(at, piece);
      board[at] = piece.symbols[index] as string;
    }
  }
  const isInFloor = (at: number): boolean => bare[at] === SYMBOLS.ground;
  for (const [at, piece] of owners) {
    const [under, beside] = [owners.get(at + ACROSS), owners.get(at + 1)];
    const isUndermined =
      under && under !== piece && (piece.kind !== 'crate' || !'=RYT'.includes(board[at + ACROSS] as string));
    const isRunOn = beside && beside !== piece && (beside.kind === piece.kind || (isInFloor(at) && isInFloor(at + 1)));
    if (isUndermined || isRunOn) return undefined;
  }
  return board;
}
