import { type Grid, SYMBOLS } from '../game/level.ts';
import { siteOf } from '../game/site-of.ts';
import { SafeIntervals } from '../solver/enemies/safe-intervals.ts';
import { parFor } from '../solver/figures.ts';
import { findRoute } from '../solver/search/find-route.ts';
import { Solver } from '../solver/solver.ts';
import type { Dice } from './dice.ts';
import { levelOf } from './furnish.ts';
import { ACROSS, type Board, boardOf, cellOf, gridOf, ON_BOARD } from './sketch/board.ts';
import { startsSafely } from './standards.ts';

/** Enemies are spice: they may cost him a little time, and must leave a thinking player room. */
const MOST_TIMES_PAR = 1.2;
const SLACK_TICKS = 18;
const TRIES_EACH = 12;
const BAT_CELLS = { least: 3, most: 8 };

/** Adds as many of these enemies as it can, each where it crosses his way. `walked` holds the cells of that way. */
export function withEnemies(grid: Grid, symbols: string, walked: ReadonlySet<number>, dice: Dice): Grid {
  const calmPar = parFor(new Solver(levelOf(grid)), 'win').value ?? 0;
  let board = boardOf(grid);
  const taken: number[] = [];
  for (const symbol of symbols) {
    const spots = ON_BOARD.filter(
      (at) => suits(symbol, board, at, walked) && taken.every((other) => isApart(at, other)),
    );
    const spot = dice
      .shuffled(spots)
      .slice(0, TRIES_EACH)
      .find((at) => isKind(gridOf(board.with(at, symbol)), calmPar));
    if (spot === undefined) continue;
    board = board.with(spot, symbol);
    taken.push(spot);
  }
  return gridOf(board);
}

function isApart(one: number, other: number): boolean {
  const [a, b] = [cellOf(one), cellOf(other)];
  return Math.abs(a.column - b.column) + Math.abs(a.row - b.row) > 4;
}

function suits(symbol: string, board: Board, at: number, walked: ReadonlySet<number>): boolean {
  if (board[at] !== SYMBOLS.air) return false;
  const isOnGround = board[at + ACROSS] === SYMBOLS.ground;
  const isPlain = (cell: number): boolean => board[cell] === SYMBOLS.air || board[cell] === SYMBOLS.rope;
  if (symbol === SYMBOLS.walker) return isOnGround && walked.has(at);
  if (symbol !== SYMBOLS.bat) return isOnGround && walked.has(at) && isPlain(at - 1) && isPlain(at + 1);

  const site = siteOf({ grid: gridOf(board) }, 1);
  if (cellOf(at).row === 0 || !site.turnsEnemies(cellOf(at - ACROSS))) return false;
  const beat: number[] = [];
  for (let cell = at; !site.turnsEnemies(cellOf(cell)); cell += ACROSS) beat.push(cell);
  return (
    beat.length >= BAT_CELLS.least &&
    beat.length <= BAT_CELLS.most &&
    beat.every(isPlain) &&
    beat.some((cell) => walked.has(cell))
  );
}

function isKind(grid: Grid, calmPar: number): boolean {
  const level = levelOf(grid);
  const solver = new Solver(level);
  const isRoomy = (goal: 'win' | 'gems'): boolean => {
    const problem = solver.problem({ goal });
    return findRoute(problem, { safe: new SafeIntervals(problem.timetable, SLACK_TICKS) }).result === 'won';
  };
  const par = startsSafely(level) ? parFor(solver, 'win').value : null;
  return par !== null && par <= calmPar * MOST_TIMES_PAR && isRoomy('win') && isRoomy('gems');
}
