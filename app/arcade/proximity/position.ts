import { MAX_SEED } from '../../game/seed.ts';
import { Chance } from '../tabletop/chance.ts';
import type { BoardSize } from '../tabletop/text-lines.ts';
import { cellAt, cellsAround } from './hex-grid.ts';

export const HIGHEST_TILE = 20;
export const FACE_UP_TILES = 2;
export const SHORTEST_SIDE = 3;
export const LARGEST_BOARD: BoardSize = { columns: 18, rows: 15 };
export const SIDE_NAMES = ['blue', 'red'] as const;
export const TILE_RULES = ['dealt', 'chosen'] as const;

export type Side = 0 | 1;
export type BothSides<Value> = readonly [blue: Value, red: Value];
export type Move = readonly [x: number, y: number, value: number];

export interface Options extends BoardSize {
  readonly tiles: (typeof TILE_RULES)[number];
}

export const STANDARD: Options = { columns: 12, rows: 10, tiles: 'dealt' };

export interface Position extends Options {
  /** In reading order: blue's values are positive, red's negative, and 0 is empty. */
  readonly cells: readonly number[];
  /** Dealt tiles are in the order of play, and chosen ones in rising order. */
  readonly bags: BothSides<readonly number[]>;
  readonly side: Side;
  /** Seeds the `random` player, and tells nothing about the bags. */
  readonly whim: number;
}

export function startingPosition(options: Options, seed: number): Position {
  const cellCount = options.columns * options.rows;
  const bagSize = Math.ceil(cellCount / 2);
  const bag = Array.from({ length: bagSize }, (_, index) => Math.floor(((index + 0.5) * HIGHEST_TILE) / bagSize) + 1);
  const chance = Chance.of(seed);
  const whim = chance.between(0, MAX_SEED);
  const deal = (): number[] => (options.tiles === 'dealt' ? chance.shuffled(bag) : bag);
  return { ...options, cells: new Array(cellCount).fill(0), bags: [deal(), deal()], side: 0, whim };
}

export function signed(value: number, side: Side): number {
  return side === 0 ? value : -value;
}

export function ownerOf(tile: number): Side {
  return tile > 0 ? 0 : 1;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** What a tile becomes when `placed` lands beside it. Both are signed. */
export function touched(tile: number, placed: number): number {
  if (tile * placed > 0) return Math.abs(tile) < HIGHEST_TILE ? tile + Math.sign(tile) : tile;
  return tile !== 0 && Math.abs(tile) < Math.abs(placed) ? -tile : tile;
}

export function positionAfter(position: Position, [x, y, value]: Move): Position {
  const { side, bags } = position;
  const [cell, placed] = [cellAt(position, [x, y]), signed(value, side)];
  const cells = position.cells.with(cell, placed);
  for (const each of cellsAround(position, cell)) cells[each] = touched(cells[each] ?? 0, placed);
  const bag = bags[side].toSpliced(bags[side].indexOf(value), 1);
  return { ...position, cells, bags: side === 0 ? [bag, bags[1]] : [bags[0], bag], side: otherSide(side) };
}

export function emptyCells({ cells }: Position): number[] {
  return cells.flatMap((tile, cell) => (tile === 0 ? cell : []));
}

export function playableValues({ tiles, bags, side }: Position): number[] {
  return tiles === 'dealt' ? bags[side].slice(0, 1) : [...new Set(bags[side])];
}

export function sumsOf({ cells }: Position): BothSides<number> {
  const sum = (side: Side): number => cells.reduce((total, tile) => total + Math.max(signed(tile, side), 0), 0);
  return [sum(0), sum(1)];
}

export function tileCountsOf({ cells }: Position): BothSides<number> {
  return [cells.filter((tile) => tile > 0).length, cells.filter((tile) => tile < 0).length];
}

/** The cells that changed sides, and those that gained 1, from one position to the next. */
export function changesBetween(before: Position, after: Position): { taken: number[]; raised: number[] } {
  const where = (test: (was: number, is: number) => boolean): number[] =>
    before.cells.flatMap((was, cell) => (was !== 0 && test(was, after.cells[cell] ?? 0) ? cell : []));
  return { taken: where((was, is) => is === -was), raised: where((was, is) => Math.abs(is) > Math.abs(was)) };
}
