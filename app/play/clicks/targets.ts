import type { Direction } from '../../game/command.ts';
import { clamp, type Point } from '../../game/geometry.ts';
import type { Cell } from '../../game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../../game/rules.ts';
import type { Stage } from '../../game/stage.ts';
import { FIRM } from '../../game/traits.ts';
import { thingsAt } from '../reading/things.ts';
import type { Order, Orders } from './orders.ts';

/** A pointer this near to an edge of a cell asks him to come from that side. */
const EDGE_PX = CELL_PX / 4;
/** A click in the air still means the floor this many cells below. */
const HEADROOM_CELLS = 2;
/** A fingertip is wider than a phone's cell, so a tap may miss a cell's middle by this much. */
const FINGER_PX = CELL_PX;

/** What the player points at. */
export interface Target {
  readonly cell: Cell;
  /** The ways in which he would like Ricky to go into it. With none, Ricky comes from the nearest side. */
  readonly ways: readonly Direction[];
  /** Other cells that he may have meant, the likeliest first. */
  readonly nearby?: readonly Cell[];
}

/** `point` is in the board's pixels. */
export function mouseTarget(point: Point): Target {
  const cell = cellAt(point);
  const [x, y] = [point.x - cell.column * CELL_PX, point.y - cell.row * CELL_PX];
  const pxFromEdge = { right: x, left: CELL_PX - x, down: y, up: CELL_PX - y };
  return { cell, ways: (['right', 'left', 'down', 'up'] as const).filter((way) => pxFromEdge[way] < EDGE_PX) };
}

/** A finger is too wide to choose a side. */
export function fingerTarget(point: Point): Target {
  const cell = cellAt(point);
  const missPx = ({ column, row }: Cell): number =>
    Math.hypot((column + 0.5) * CELL_PX - point.x, (row + 0.5) * CELL_PX - point.y);
  const around = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((across) => cellAt({ x: point.x + across * CELL_PX, y: point.y + down * CELL_PX })),
  );
  const nearby = around.filter((each) => missPx(each) < FINGER_PX).sort((a, b) => missPx(a) - missPx(b));
  return { cell, ways: [], nearby };
}

/** The orders that a click on the target could mean, the best first. Only a click on empty air or on a floor is adjusted. */
export function ordersFor({ cell, ways, nearby = [] }: Target, orders: Orders, stage: Stage): Order[] {
  const { terrain } = stage;
  const { column, row } = cell;
  const exact = orders.at(cell, ways);
  const isFloor = terrain.has(column, row, FIRM);
  const isEmpty = (each: Cell): boolean => thingsAt(stage, each).length === 0;
  const isAir = isEmpty(cell);
  // A drop that leads nowhere new is seldom what a click in the air is meant for.
  const isIdleDrop = ({ steps, isDecision }: Order): boolean => steps.length > 0 && !isDecision;
  if (isAir ? !exact.every(isIdleDrop) : exact.length > 0 || !isFloor) return exact;

  const guesses = isFloor ? [orders.at({ column, row: row - 1 })] : [];
  for (let down = 1; isAir && down <= HEADROOM_CELLS && !terrain.isSolid(column, row + down); down++) {
    guesses.push(orders.at({ column, row: row + down }).filter(({ steps }) => steps.length === 0));
  }
  for (const each of nearby) guesses.push(orders.at(each).filter((order) => !isIdleDrop(order) || !isEmpty(each)));
  return guesses.find((found) => found.length > 0) ?? exact;
}

function cellAt({ x, y }: Point): Cell {
  const line = (px: number): number => clamp(Math.floor(px / CELL_PX), 0, BOARD_CELLS - 1);
  return { column: line(x), row: line(y) };
}
