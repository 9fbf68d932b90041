import { kindOf } from '../game/elements/table.ts';
import { clamp } from '../game/geometry.ts';
import { type Cell, cellsWith, type Grid, type GridSymbol, SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS } from '../game/rules.ts';
import { type Area, areaBetween, cellsIn, cellsJoinedTo, cellsOnLine, isInside } from './shapes.ts';

export const TOOLS = ['pencil', 'line', 'rectangle', 'fill', 'eraser', 'select'] as const;
export type Tool = (typeof TOOLS)[number];

/** Letters that spell no symbol, in either case. Most are those of the common pixel editors. */
export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  pencil: 'P',
  line: 'L',
  rectangle: 'U',
  fill: 'G',
  eraser: 'E',
  select: 'S',
};

/** A level has one of each at the most. */
const SINGLE: readonly GridSymbol[] = [SYMBOLS.start, SYMBOLS.robot];

const LAST = BOARD_CELLS - 1;
export const WHOLE_BOARD: Area = { left: 0, top: 0, right: LAST, bottom: LAST };

export interface Drawing {
  readonly grid: Grid;
  readonly selection: Area | null;
}

/** One press of the mouse or a key, and the cells that it has passed through since. */
export interface Stroke {
  readonly tool: Tool;
  readonly symbol: GridSymbol;
  readonly path: readonly [Cell, ...Cell[]];
}

/** What the drawing becomes if the stroke ends now. */
export function applyStroke({ grid, selection }: Drawing, { tool, symbol, path }: Stroke): Drawing {
  const [from] = path;
  const to = path.at(-1) ?? from;
  const painted = (cells: readonly Cell[], ink = symbol): Drawing => ({
    grid: paint(grid, cells, ink),
    selection: null,
  });
  // A quick mouse skips cells, so each point is joined to the one before.
  const traced = (): Cell[] => path.flatMap((cell, index) => cellsOnLine(path[index - 1] ?? cell, cell));

  // Whatever the tool, drawing Ricky or the robot moves him or it.
  if (SINGLE.includes(symbol) && tool !== 'eraser' && tool !== 'select') {
    return { grid: paint(paint(grid, cellsWith(grid, symbol), SYMBOLS.air), [to], symbol), selection: null };
  }
  switch (tool) {
    case 'pencil':
      return painted(traced());
    case 'eraser':
      return painted(traced(), SYMBOLS.air);
    case 'line':
      return painted(cellsOnLine(from, to));
    case 'rectangle':
      return painted(cellsIn(areaBetween(from, to)));
    case 'fill':
      return painted(cellsJoinedTo(grid, from));
    case 'select':
      if (!selection || !isInside(from, selection)) return { grid, selection: areaBetween(from, to) };
      return moved(grid, selection, to.column - from.column, to.row - from.row);
  }
}

export function erase(grid: Grid, area: Area): Grid {
  return paint(grid, cellsIn(area), SYMBOLS.air);
}

/** Mirrors an area left for right. Symbols that point left or right are turned round too. */
export function mirror(grid: Grid, area: Area): Grid {
  return mapCells(grid, (cell, symbol) => {
    if (!isInside(cell, area)) return symbol;
    const opposite = grid[cell.row]?.[area.left + area.right - cell.column] ?? symbol;
    return kindOf(opposite).points?.[1] ?? opposite;
  });
}

/** Moves the selection. It stops at the edges, so that nothing is pushed off the board, and its air is transparent. */
function moved(grid: Grid, area: Area, wantedAcross: number, wantedDown: number): Drawing {
  const across = clamp(wantedAcross, -area.left, LAST - area.right);
  const down = clamp(wantedDown, -area.top, LAST - area.bottom);
  const selection = {
    left: area.left + across,
    top: area.top + down,
    right: area.right + across,
    bottom: area.bottom + down,
  };
  const carriedTo = (cell: Cell, symbol: string): string => {
    const carried = isInside(cell, selection) ? grid[cell.row - down]?.[cell.column - across] : undefined;
    return carried && carried !== SYMBOLS.air ? carried : symbol;
  };
  return { grid: mapCells(erase(grid, area), carriedTo), selection };
}

function paint(grid: Grid, cells: readonly Cell[], ink: GridSymbol): Grid {
  const inked = new Set(cells.map(({ column, row }) => row * BOARD_CELLS + column));
  return mapCells(grid, ({ column, row }, symbol) => (inked.has(row * BOARD_CELLS + column) ? ink : symbol));
}

export function mapCells(grid: Grid, change: (cell: Cell, symbol: string) => string): Grid {
  return grid.map((symbols, row) => [...symbols].map((symbol, column) => change({ column, row }, symbol)).join(''));
}
