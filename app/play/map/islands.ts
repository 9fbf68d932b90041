import type { Point } from '../../game/geometry.ts';
import type { Cell } from '../../game/level.ts';
import type { GraphNode } from '../../game/level-graph.ts';
import { CELL_PX } from '../../game/rules.ts';
import type { LevelStanding } from '../unlocking.ts';
import type { Way } from './network.ts';

// A page that nobody has drawn is laid out by itself: an island for each level, with bridges and ladders between them.

const [COLUMNS, ROWS] = [5, 5];
/** The rows that the main path winds along, from the bottom, by how many it needs. */
const SPINE_ROWS = [[2], [1, 3], [0, 2, 4]];
export const LONGEST_SPINE = COLUMNS * SPINE_ROWS.length;

const SLOTS: readonly Cell[] = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  column: index % COLUMNS,
  row: Math.floor(index / COLUMNS),
}));

export interface Islands {
  /** By the levels' file names. */
  readonly waypoints: Readonly<Record<string, Point>>;
  readonly ways: readonly Way[];
}

/** An island is two cells of ground. Its door is on the left one, and he stands on the right. */
function standingPoint({ column, row }: Cell): Point {
  return { x: (2.5 + 4 * column) * CELL_PX, y: (17 - 3 * row) * CELL_PX };
}

/** `nodes` is empty for a pack that is one line of levels. */
export function islandsFor(levels: readonly LevelStanding[], nodes: ReadonlyMap<number, GraphNode>): Islands {
  const parentsOf = (entry: LevelStanding): LevelStanding[] => {
    const [after, index] = [nodes.get(entry.number)?.after, levels.indexOf(entry)];
    return after ? levels.filter(({ number }) => after.includes(number)) : levels.slice(Math.max(index - 1, 0), index);
  };
  const slots = slotsFor(levels, parentsOf);
  const pointOf = (entry: LevelStanding): Point => standingPoint(slots.get(entry) as Cell);
  return {
    waypoints: Object.fromEntries(levels.map((entry) => [entry.fileName, pointOf(entry)])),
    ways: levels.flatMap((to) =>
      parentsOf(to).map((from) => ({ from: from.fileName, to: to.fileName, ...crossing(pointOf(from), pointOf(to)) })),
    ),
  };
}

function crossing(from: Point, to: Point): Pick<Way, 'line' | 'isLadder'> {
  if (from.x === to.x) return { line: [from, to], isLadder: true };
  const shore = ({ x, y }: Point, isRight: boolean): Point => ({ x: x + (isRight ? 0.5 : -1.5) * CELL_PX, y });
  return { line: [from, shore(from, to.x > from.x), shore(to, to.x < from.x), to] };
}

/** One main level of each depth makes a spine that winds up the page. Every other level takes the nearest free slot. */
function slotsFor(
  levels: readonly LevelStanding[],
  parentsOf: (entry: LevelStanding) => LevelStanding[],
): Map<LevelStanding, Cell> {
  const depths = new Map<LevelStanding, number>();
  /** How far it is along the main path, or along its branch. */
  const depthOf = (entry: LevelStanding): number => {
    const alike = parentsOf(entry).filter(({ role }) => (role === 'main') === (entry.role === 'main'));
    if (!depths.has(entry)) depths.set(entry, Math.max(-1, ...alike.map(depthOf)) + 1);
    return depths.get(entry) as number;
  };
  const byDepth = levels.toSorted((a, b) => depthOf(a) - depthOf(b));
  const main = byDepth.filter(({ role }) => role === 'main');
  const spine = main.filter(
    (entry, index) => index === 0 || depthOf(entry) > depthOf(main[index - 1] as LevelStanding),
  );
  const rows = SPINE_ROWS[Math.ceil(spine.length / COLUMNS) - 1] ?? [];

  const [slots, free] = [new Map<LevelStanding, Cell>(), new Set(SLOTS)];
  const take = (column: number, row: number): Cell => {
    const slot = SLOTS[row * COLUMNS + column] as Cell;
    free.delete(slot);
    return slot;
  };
  for (const [index, entry] of spine.entries()) {
    const [turn, along] = [Math.floor(index / COLUMNS), index % COLUMNS];
    const [column, row] = [turn % 2 === 0 ? along : COLUMNS - 1 - along, rows[turn] as number];
    slots.set(entry, take(column, row));
    // The ladder from the row below passes through this one.
    if (turn > 0 && along === 0) take(column, row - 1);
  }
  const settle = (entry: LevelStanding): void => {
    if (slots.has(entry)) return;
    const beside = entry.role === 'main' ? [spine[depthOf(entry)] as LevelStanding] : parentsOf(entry);
    const anchor = beside.flatMap((each) => slots.get(each) ?? [])[0] ?? (SLOTS[0] as Cell);
    // Of two that are as near, the one further from the middle leaves more room for the others.
    const cost = ({ column, row }: Cell): number =>
      (column - anchor.column) ** 2 + (row - anchor.row) ** 2 - Math.abs(row - 2) / 10;
    const { column, row } = [...free].reduce((best, slot) => (cost(slot) < cost(best) ? slot : best));
    slots.set(entry, take(column, row));
    if (entry.role !== 'main') onwardOf(entry).forEach(settle);
  };
  const onwardOf = (entry: LevelStanding): LevelStanding[] =>
    levels.filter((each) => each.role !== 'main' && parentsOf(each).includes(entry));
  // A branch of several levels is laid out whole, while there is still room to keep it together.
  [...main, ...byDepth.filter((entry) => onwardOf(entry).length > 0), ...byDepth].forEach(settle);
  return slots;
}
