import type { Cell, Grid } from '../game/level.ts';

/** A block of cells, edges included. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function areaBetween(one: Cell, other: Cell): Area {
  return {
    left: Math.min(one.column, other.column),
    top: Math.min(one.row, other.row),
    right: Math.max(one.column, other.column),
    bottom: Math.max(one.row, other.row),
  };
}

export function isInside({ column, row }: Cell, { left, top, right, bottom }: Area): boolean {
  return column >= left && column <= right && row >= top && row <= bottom;
}

export function cellsIn({ left, top, right, bottom }: Area): Cell[] {
  const cells: Cell[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) cells.push({ column, row });
  }
  return cells;
}

export function cellsOnLine(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to.column - from.column, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: from.column + Math.round((across * step) / (steps || 1)),
    row: from.row + Math.round((down * step) / (steps || 1)),
  }));
}

/** Flood fill: the cells that have the same symbol as `from` and are joined to it edge to edge. */
export function cellsJoinedTo(grid: Grid, from: Cell): Cell[] {
  const symbol = grid[from.row]?.[from.column];
  const found = new Map([[`${from.column} ${from.row}`, from]]);
  for (const { column, row } of found.values()) {
    for (const [across, down] of NEIGHBOURS) {
      const next = { column: column + across, row: row + down };
      if (grid[next.row]?.[next.column] === symbol) found.set(`${next.column} ${next.row}`, next);
    }
  }
  return [...found.values()];
}

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
