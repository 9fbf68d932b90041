// The small changes by which the search goes from one floor plan to the next.

import { circuitsUnder, kindOf } from '../game/elements/table.ts';
import { type GridSymbol, NEWEST_RULES, SYMBOLS } from '../game/level.ts';
import type { Dice } from './dice.ts';
import { type FloorPlan, type Part, shapeOf } from './floor-plan.ts';

export interface Limits {
  readonly width: number;
  readonly height: number;
  /** The symbols that the room must keep, as often as each is listed. */
  readonly needed: readonly GridSymbol[];
  /** What else may be added. Each entry is added as a whole, such as a lever with its block. */
  readonly extras: readonly (readonly GridSymbol[])[];
  /** The plan to start from, in place of a random one. */
  readonly first?: FloorPlan;
}

type Mutation = (plan: FloorPlan, dice: Dice, limits: Limits) => FloorPlan;

const { ground, bridge, robot } = SYMBOLS;
export const ESSENTIALS: readonly GridSymbol[] = [SYMBOLS.start, SYMBOLS.key, SYMBOLS.door];
const LEAST = { width: 2, height: 2 };
const CIRCUITS = circuitsUnder(NEWEST_RULES);

/** A part with that symbol, somewhere at random. */
export function randomPart(symbol: GridSymbol, { floor, height }: FloorPlan, dice: Dice): Part {
  const column = dice.between(0, floor.length - 1);
  const lowestAir = Math.max(height - 1 - (floor[column] as number), 0);
  const row = dice.between(0, lowestAir);
  const shape = shapeOf(symbol);
  if (shape !== 'shelf') return { shape, symbol, column, row, length: 1 };
  if (!kindOf(symbol).wiring) {
    const length = dice.between(1, Math.min(floor.length - column, symbol === bridge ? 2 : 6));
    return { shape: 'shelf', symbol, column, row: Math.min(row + 1, height - 1), length };
  }
  // A block is mostly a gate on the floor, or a part of the floor.
  const blockRow = dice.chance(50) ? row : Math.min(lowestAir + dice.between(-1, 1), height - 1);
  return {
    shape: dice.chance(50) ? 'shelf' : 'pillar',
    symbol,
    column,
    row: blockRow,
    length: dice.chance(75) ? 1 : 2,
  };
}

const shiftFloor: Mutation = (plan, dice) => ({ ...plan, floor: shifted(plan.floor, plan.height, dice) });
const shiftCeiling: Mutation = (plan, dice) => ({ ...plan, ceiling: shifted(plan.ceiling, plan.height, dice) });

const levelOut: Mutation = (plan, dice) =>
  levelled(plan, dice.chance(60) ? 'floor' : 'ceiling', dice.between(0, plan.floor.length - 1), dice.pick([-1, 1]));

const nudgePart: Mutation = (plan, dice) =>
  withOnePart(plan, dice, (part) =>
    dice.chance(part.shape === 'thing' ? 90 : 55)
      ? { ...part, column: part.column + dice.pick([-2, -1, -1, 1, 1, 2]) }
      : { ...part, row: part.row + dice.pick([-1, 1]) },
  );

const movePart: Mutation = (plan, dice) => withOnePart(plan, dice, ({ symbol }) => randomPart(symbol, plan, dice));

const resizePart: Mutation = (plan, dice) =>
  withOnePart(plan, dice, (part) => {
    if (part.shape === 'thing' || part.shape === 'ladder') return { ...part, row: part.row + dice.pick([-1, 1]) };
    const growth = part.length > 1 ? dice.pick([-1, 1]) : 1;
    const start = part.shape === 'shelf' ? 'column' : 'row';
    return { ...part, length: part.length + growth, [start]: part[start] - (dice.chance(50) ? growth : 0) };
  });

/** A shut block becomes an open one, a lever a plate, or a belt runs the other way. */
const swapSymbol: Mutation = (plan, dice) =>
  withOnePart(plan, dice, (part) => {
    const kin = CIRCUITS.flatMap(({ switches, worked }) => [switches, worked]).find((each) =>
      each.includes(part.symbol),
    );
    const other = kin?.find((symbol) => symbol !== part.symbol) ?? kindOf(part.symbol).points?.[1];
    return { ...part, symbol: (other as GridSymbol | undefined) ?? part.symbol };
  });

const addParts: Mutation = (plan, dice, { extras }) => ({
  ...plan,
  parts: [...plan.parts, ...dice.pick(extras).map((symbol) => randomPart(symbol, plan, dice))],
});

const removePart: Mutation = (plan, dice) => withoutPart(plan, dice.between(0, plan.parts.length - 1));

const addColumn: Mutation = (plan, dice) => withColumns(plan, dice.between(0, plan.floor.length - 1), 1);
const removeColumn: Mutation = (plan, dice) => withColumns(plan, dice.between(0, plan.floor.length - 1), -1);
const addRow: Mutation = (plan, dice) => withRows(plan, dice.between(0, plan.height - 1), 1);
const removeRow: Mutation = (plan, dice) => withRows(plan, dice.between(0, plan.height - 1), -1);

const repeated = (...pairs: [Mutation, number][]): Mutation[] =>
  pairs.flatMap(([each, count]) => Array(count).fill(each));

const ANY = repeated(
  [shiftFloor, 6],
  [shiftCeiling, 2],
  [levelOut, 2],
  [nudgePart, 8],
  [movePart, 9],
  [resizePart, 3],
  [swapSymbol, 1],
  [addParts, 4],
  [removePart, 2],
  [addColumn, 1],
  [removeColumn, 1],
  [addRow, 1],
  [removeRow, 1],
);

/** A plan that differs a little, or undefined if the change took it out of its limits. */
export function mutated(plan: FloorPlan, dice: Dice, limits: Limits): FloorPlan | undefined {
  const next = dice.pick(ANY)(plan, dice, limits);
  const width = next.floor.length;
  const fits =
    width >= LEAST.width && width <= limits.width && next.height >= LEAST.height && next.height <= limits.height;
  const robotCount = next.parts.filter(({ symbol }) => symbol === robot).length;
  return fits && robotCount <= 1 && keepsNeeded(next, limits) ? next : undefined;
}

/** Every plan that has one thing less than this one, the boldest cuts first. */
export function* simplificationsOf(plan: FloorPlan): Generator<FloorPlan> {
  const { parts, floor, height } = plan;
  for (const [index, part] of parts.entries()) {
    if (ESSENTIALS.includes(part.symbol)) continue;
    yield withoutPart(plan, index);
    if (part.shape === 'thing' || part.shape === 'ladder' || part.symbol === ground) continue;
    yield { ...plan, parts: parts.with(index, { ...part, symbol: ground }) };
  }
  if (height > LEAST.height) for (let row = 0; row < height; row++) yield withRows(plan, row, -1);
  if (floor.length > LEAST.width) for (const column of floor.keys()) yield withColumns(plan, column, -1);
  for (const [index, part] of parts.entries()) {
    const start = part.shape === 'shelf' ? 'column' : 'row';
    const shorter = { ...part, length: part.length - 1 };
    if (part.shape === 'ladder') yield { ...plan, parts: parts.with(index, { ...part, row: part.row + 1 }) };
    if (shorter.length === 0) continue;
    yield { ...plan, parts: parts.with(index, shorter) };
    yield { ...plan, parts: parts.with(index, { ...shorter, [start]: part[start] + 1 }) };
  }
  for (const side of ['floor', 'ceiling'] as const) {
    for (const column of floor.keys()) for (const way of [-1, 1]) yield levelled(plan, side, column, way);
  }
}

/** The symbols that can stand in for each other. Which way a belt runs, or whether a block starts shut, is free to vary. */
export function familyOf(symbol: string): string {
  const { wiring, points } = kindOf(symbol);
  if (wiring?.role === 'worked') return wiring.circuit;
  return points ? 'belt' : symbol;
}

function keepsNeeded({ parts }: FloorPlan, { needed }: Limits): boolean {
  const left = parts.map(({ symbol }) => familyOf(symbol));
  return needed.every((symbol) => left.includes(familyOf(symbol)) && left.splice(left.indexOf(familyOf(symbol)), 1));
}

/** A lever goes with its last block, and a portal with its twin. */
function hasPartner(symbol: GridSymbol, parts: readonly Part[]): boolean {
  const { wiring, removedAs } = kindOf(symbol);
  if (removedAs === 'all') return parts.filter((part) => part.symbol === symbol).length === 2;
  const isPartner = ({ symbol: other }: Part): boolean =>
    kindOf(other).wiring?.circuit === wiring?.circuit && kindOf(other).wiring?.role !== wiring?.role;
  return !wiring || parts.some(isPartner);
}

function shifted(heights: readonly number[], most: number, dice: Dice): number[] {
  const from = dice.between(0, heights.length - 1);
  const to = from + dice.pick([0, 0, 0, 1, 1, 2, 3, 5]);
  const by = dice.pick([-2, -1, -1, 1, 1, 2]);
  return heights.map((each, column) =>
    column >= from && column <= to ? Math.min(Math.max(each + by, 0), most - 1) : each,
  );
}

/** Brings a column, and the level stretch behind it, to the height of its neighbour on one side. */
function levelled(plan: FloorPlan, side: 'floor' | 'ceiling', column: number, way: number): FloorPlan {
  const heights = [...plan[side]];
  const [own, neighbour = 0] = [heights[column], heights[column + way]];
  for (let at = column; plan[side][at] === own; at -= way) heights[at] = neighbour;
  return { ...plan, [side]: heights };
}

function withoutPart(plan: FloorPlan, index: number): FloorPlan {
  const parts = plan.parts.toSpliced(index, 1);
  return { ...plan, parts: parts.filter(({ symbol }) => hasPartner(symbol, parts)) };
}

function withOnePart(plan: FloorPlan, dice: Dice, change: (part: Part) => Part): FloorPlan {
  const index = dice.between(0, plan.parts.length - 1);
  return { ...plan, parts: plan.parts.with(index, change(plan.parts[index] as Part)) };
}

/** Doubles a column, or takes it out. */
function withColumns(plan: FloorPlan, at: number, growth: 1 | -1): FloorPlan {
  const grown = (heights: readonly number[]): number[] =>
    growth > 0 ? heights.toSpliced(at, 0, heights[at] as number) : heights.toSpliced(at, 1);
  const parts = plan.parts.map((part) => stretched(part, 'column', part.shape === 'shelf', at, growth));
  return { ...plan, floor: grown(plan.floor), ceiling: grown(plan.ceiling), parts };
}

function withRows(plan: FloorPlan, at: number, growth: 1 | -1): FloorPlan {
  const { height } = plan;
  return {
    height: height + growth,
    floor: plan.floor.map((raised) => (at >= height - raised ? raised + growth : raised)),
    ceiling: plan.ceiling.map((hung) => (at < hung ? hung + growth : hung)),
    parts: plan.parts.map((part) => stretched(part, 'row', part.shape === 'pillar', at, growth)),
  };
}

function stretched(part: Part, line: 'column' | 'row', runsAlong: boolean, at: number, growth: number): Part {
  if (part[line] > at) return { ...part, [line]: part[line] + growth };
  const spans = runsAlong && part[line] + part.length > at;
  return spans ? { ...part, length: Math.max(part.length + growth, 1) } : part;
}
