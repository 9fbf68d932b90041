import { KINDS } from '../game/elements/table.ts';
import { type Cell, cellsWith, cellsWithAny, type Grid, type GridSymbol, type Level, SYMBOLS } from '../game/level.ts';
import { changesFor, parFor } from './figures.ts';
import { Solver } from './solver.ts';

/** Each thing costs a search of the level, and a board packed with them would take minutes. */
const MOST_STATES = 6_000_000;

/** What is removed as one: for example a lever, a crate, a pair of portals or a group of touching blocks. */
export type Thing = readonly Cell[];

export function thingsIn(grid: Grid): Thing[] {
  const removedAs = (way: string): GridSymbol[] => KINDS.flatMap((kind) => (kind.removedAs === way ? kind.symbol : []));
  return [
    ...cellsWithAny(grid, removedAs('cell')).map((cell) => [cell]),
    ...removedAs('all')
      .map((symbol) => cellsWith(grid, symbol))
      .filter(({ length }) => length > 0),
    ...touchingGroups(cellsWithAny(grid, removedAs('group'))),
  ];
}

/** The things whose removal is proven to make no difference to `changes`, par or the par with gems. */
export function idleThings(level: Level): Thing[] {
  let states = 0;
  const figuresOf = function* (variant: Level): Generator<number | null | undefined> {
    const solver = new Solver(variant);
    const searches = [
      () => changesFor(solver, 'win').changes,
      () => parFor(solver, 'win'),
      () => parFor(solver, 'gems'),
    ];
    for (const search of searches) {
      const before = solver.model.meter.states;
      const { value, isProven } = search();
      states += solver.model.meter.states - before;
      yield isProven ? value : undefined;
    }
  };
  const things = thingsIn(level.grid);
  const own = things.length > 0 ? [...figuresOf(level)] : [];
  // In a level that cannot be won, nothing makes a difference yet.
  if (own.includes(undefined) || own.every((figure) => figure === null)) return [];
  return things.filter((thing) => {
    if (states > MOST_STATES) return false;
    const figures = figuresOf({ ...level, grid: without(level.grid, thing) });
    return own.every((figure) => figure === figures.next().value);
  });
}

export function without(grid: Grid, cells: readonly Cell[]): Grid {
  const rows = grid.map((symbols) => [...symbols]);
  for (const { column, row } of cells) rows[row]?.splice(column, 1, SYMBOLS.air);
  return rows.map((symbols) => symbols.join(''));
}

function touchingGroups(cells: readonly Cell[]): Thing[] {
  const left = new Set(cells);
  const groups: Thing[] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const { column, row } of group) {
      for (const other of left) {
        if (Math.abs(other.column - column) + Math.abs(other.row - row) === 1 && left.delete(other)) group.push(other);
      }
    }
    groups.push(group);
  }
  return groups;
}
