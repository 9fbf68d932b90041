import { indexOfCell } from '../game/changes.ts';
import { circuitsUnder, kindOf, kindsUnder } from '../game/elements/table.ts';
import { type Cell, cellsWith, cellsWithAny, type GridSymbol, type Level, SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../game/rules.ts';
import { Stage } from '../game/stage.ts';
import { reachOf } from './dead-ends.ts';

export interface Edit extends Cell {
  readonly symbol: GridSymbol;
}

export interface Candidate {
  readonly edit: Edit;
  /** If this deletion also makes the level beatable, the edit is not offered, since it adds nothing. */
  readonly unless?: Edit;
}

const { air, ground, ladder, rope, crate, start, robot, key, door, portalA, portalB } = SYMBOLS;

/** These are never changed or removed: that would make it a different level, or an invalid one. */
const KEPT: readonly string[] = [air, start, robot, key, door, portalA, portalB];

/** The edits that are worth a try: those that add, those that change, and those that delete. The likeliest come first. */
export function candidateEdits(level: Level, stoppedAt: Cell): Candidate[][] {
  const { grid } = level;
  const symbolAt = ({ column, row }: Cell): string | undefined => grid[row]?.[column];
  const distance = ({ column, row }: Cell): number =>
    Math.abs(column - stoppedAt.column) + Math.abs(row - stoppedAt.row);
  const reached = new Set(reachOf(level).reachable.map(indexOfCell));
  const isReached = ({ column, row }: Cell, across = 0, down = 0): boolean =>
    grid[row + down]?.[column + across] !== undefined &&
    reached.has(indexOfCell({ column: column + across, row: row + down }));
  const isNear = (cell: Cell): boolean =>
    [-1, 0, 1].some((across) => [-1, 0, 1].some((down) => isReached(cell, across, down)));
  const patrolled = cellsInRangeOfEnemies(level);

  const cells = kindsUnder(level.rules ?? 1)
    .flatMap(({ symbol }) => cellsWith(grid, symbol))
    .sort((a, b) => distance(a) - distance(b) || indexOfCell(a) - indexOfCell(b));
  const things = cells.filter((cell) => !KEPT.includes(symbolAt(cell) ?? air));
  const switches = circuitsUnder(level.rules ?? 1).flatMap(({ switches, worked }) =>
    cellsWithAny(grid, worked).length > 0 ? switches : [],
  );

  const additionsAt = (cell: Cell): GridSymbol[] => {
    const hasFloor = kindOf(symbolAt({ ...cell, row: cell.row + 1 })).bearsWalkers;
    const isOnHisWay = isReached(cell) && hasFloor;
    return [
      ...(isNear(cell) ? [ladder] : []),
      ...(isNear(cell) || patrolled.has(indexOfCell(cell)) ? [ground] : []),
      ...(level.rules && isNear(cell) && !hasFloor ? [rope] : []),
      ...(level.rules && isOnHisWay ? [crate, ...switches] : []),
    ];
  };
  const changesAt = (cell: Cell): GridSymbol[] => {
    const symbol = symbolAt(cell);
    const turned = kindOf(symbol).points?.[1] as GridSymbol | undefined;
    return [...(turned ? [turned] : []), ...(isNear(cell) ? [ladder, ground].filter((each) => each !== symbol) : [])];
  };
  const deleting = (cell: Cell): Edit => ({ ...cell, symbol: air });
  const isPlain = (cell: Cell): boolean => symbolAt(cell) === ground || symbolAt(cell) === ladder;
  return [
    cells
      .filter((cell) => symbolAt(cell) === air)
      .flatMap((cell) => additionsAt(cell).map((symbol) => ({ edit: { ...cell, symbol } }))),
    things.flatMap((cell) => changesAt(cell).map((symbol) => ({ edit: { ...cell, symbol }, unless: deleting(cell) }))),
    // An enemy can be in the way from anywhere on the board.
    [...things.filter((cell) => !isPlain(cell)), ...things.filter(isPlain)].map((cell) => ({ edit: deleting(cell) })),
  ];
}

function cellsInRangeOfEnemies(level: Level): Set<number> {
  const cells = new Set<number>();
  for (const { from, to } of new Stage(level, 1).enemies.flatMap(({ range }) => range ?? [])) {
    for (const row of indicesBetween(from.y, to.y)) {
      for (const column of indicesBetween(from.x, to.x)) cells.add(indexOfCell({ column, row }));
    }
  }
  return cells;
}

function indicesBetween(onePx: number, otherPx: number): number[] {
  const [least, most] = [Math.min(onePx, otherPx) / CELL_PX, Math.max(onePx, otherPx) / CELL_PX];
  return [...Array(BOARD_CELLS).keys()].filter((index) => index > least - 1 && index < most + 1);
}
