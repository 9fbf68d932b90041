import { kindOf } from '../game/elements/table.ts';
import { STEPS } from '../game/geometry.ts';
import { type GridSymbol, SYMBOLS } from '../game/level.ts';

/** Rows count down from the top of the room, and columns from its left. */
export interface Part {
  /** A `shelf` runs right for its length, a `pillar` runs down, a `ladder` runs down to a floor, and a `thing` drops to one. */
  readonly shape: 'shelf' | 'pillar' | 'ladder' | 'thing';
  readonly symbol: GridSymbol;
  readonly column: number;
  readonly row: number;
  readonly length: number;
}

/**
 * A room as a builder would describe it. The search changes this instead of single cells, because whole floors, shelves and
 * ladders keep a room readable, and single cells soon make a heap.
 */
export interface FloorPlan {
  readonly height: number;
  /** By column: how many cells of ground stand on the bottom, and hang from the top. */
  readonly floor: readonly number[];
  readonly ceiling: readonly number[];
  readonly parts: readonly Part[];
}

const { air, ground, ladder } = SYMBOLS;
const SIDES = Object.values(STEPS);
const SHAPES_IN_ORDER = ['shelf', 'pillar', 'ladder', 'thing'] as const;
const SHELVES: readonly string[] = [ground, SYMBOLS.bridge, SYMBOLS.rope, SYMBOLS.beltLeft, SYMBOLS.beltRight];
/** What any thing can stand on. */
const FLOORS: readonly string[] = [ground];
/** What Ricky, a body or a lever can also stand on. */
const LOOSE_FLOORS: readonly string[] = [
  ground,
  ladder,
  SYMBOLS.bridge,
  SYMBOLS.crate,
  SYMBOLS.robot,
  SYMBOLS.redShut,
  SYMBOLS.yellowShut,
  SYMBOLS.tealShut,
];
const NEEDS_GROUND: readonly string[] = [SYMBOLS.door, SYMBOLS.redPlate, SYMBOLS.yellowPlate, SYMBOLS.tealPlate];

/** The room's rows, or undefined if its parts do not fit together. */
export function rowsOf({ height, floor, ceiling, parts }: FloorPlan): string[] | undefined {
  const cells = Array.from({ length: height }, (_, row) =>
    floor.map((raised, column): string => (row >= height - raised || row < (ceiling[column] as number) ? ground : air)),
  );
  for (const shape of SHAPES_IN_ORDER) {
    for (const part of parts) if (part.shape === shape && !build(cells, part)) return undefined;
  }
  return withoutPockets(cells).map((symbols) => symbols.join(''));
}

/** A plan that gives these rows, or nearly: a thing in mid-air drops, and a ladder runs on down to the floor. */
export function planOf(rows: readonly string[]): FloorPlan {
  const columns = [...(rows[0] ?? '')].map((_, column) => rows.map((symbols) => symbols[column] as GridSymbol));
  const height = rows.length;
  const floor = columns.map((symbols) => height - 1 - symbols.findLastIndex((symbol) => symbol !== ground));
  const parts = columns.flatMap((symbols, column) =>
    symbols.flatMap((symbol, row): Part[] => {
      const isFloor = row >= height - (floor[column] as number);
      if (isFloor || symbol === air || (symbol === ladder && symbols[row - 1] === ladder)) return [];
      return [{ shape: shapeOf(symbol), symbol, column, row, length: 1 }];
    }),
  );
  // A thing must be built after the one that it stands on.
  return { height, floor, ceiling: floor.map(() => 0), parts: parts.sort((one, other) => other.row - one.row) };
}

/** A block is given as a shelf, though it may also be a pillar. */
export function shapeOf(symbol: GridSymbol): Part['shape'] {
  if (symbol === ladder) return 'ladder';
  return SHELVES.includes(symbol) || kindOf(symbol).wiring?.role === 'worked' ? 'shelf' : 'thing';
}

/** Fills the air that is sealed off from everything in the room. */
function withoutPockets(cells: string[][]): string[][] {
  const kept = cells.map((symbols) => symbols.map((): string => ground));
  const keep = (column: number, row: number): void => {
    const symbol = cells[row]?.[column] ?? ground;
    if (symbol === ground || kept[row]?.[column] !== ground) return;
    (kept[row] as string[])[column] = symbol;
    for (const [across, down] of SIDES) keep(column + across, row + down);
  };
  for (const [row, symbols] of cells.entries()) {
    for (const [column, symbol] of symbols.entries()) if (symbol !== air) keep(column, row);
  }
  return kept;
}

function build(cells: string[][], { shape, symbol, column, row, length }: Part): boolean {
  const at = (down: number, across = 0): string => cells[row + down]?.[column + across] ?? ground;
  const put = (down: number, across = 0): void => {
    (cells[row + down] as string[])[column + across] = symbol;
  };
  if (cells[row]?.[column] === undefined) return false;

  if (shape === 'shelf' || shape === 'pillar') {
    const [down, across] = shape === 'shelf' ? [0, 1] : [1, 0];
    for (let index = 0; index < length; index++) {
      const old = cells[row + down * index]?.[column + across * index];
      // It may replace ground, as a trapdoor does, but never another part.
      if (old !== air && old !== ground) return false;
      put(down * index, across * index);
    }
    return true;
  }

  if (shape === 'ladder') {
    // Its top may pierce a shelf.
    if (at(0) !== air && (at(0) !== ground || at(1) !== air)) return false;
    put(0);
    for (let down = 1; at(down) === air; down++) put(down);
    return true;
  }

  let down = 0;
  while (at(down) === ground && row + down > 0) down--;
  while (at(down + 1) === air) down++;
  const floors = NEEDS_GROUND.includes(symbol) ? FLOORS : LOOSE_FLOORS;
  if (at(down) !== air || !floors.includes(at(down + 1))) return false;
  put(down);
  return true;
}
