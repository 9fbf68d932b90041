import { SYMBOLS } from '../game/level.ts';
import { ACROSS, type Board, ON_BOARD } from './sketch/board.ts';

const { air, ground, ladder, rope } = SYMBOLS;
const SHORTEST_RUN = 3;

/**
 * Takes away the floors, ladders and ropes that the puzzle has no use for, so that what is left is shaped round it.
 * `walked` holds the cells of its wins, and `isAsGood` has the last word on each cut.
 */
export function pare(whole: Board, walked: ReadonlySet<number>, isAsGood: (board: Board) => boolean): Board {
  let board = whole;
  const cut = (cells: readonly number[], symbolAt: (at: number) => string): void => {
    const next = board.map((symbol, at) => (cells.includes(at) ? symbolAt(at) : symbol));
    if (isAsGood(next)) board = next;
  };
  const isInFloor = (at: number): boolean => board[at - 1] === ground && board[at + 1] === ground;
  for (const cells of runsOf((at) => whole[at] === ladder, ACROSS)) {
    const isClimbed = cells.slice(0, -1).some((at) => walked.has(at));
    if (!isClimbed) cut(cells, (at) => (isInFloor(at) ? ground : air));
  }
  for (const cells of runsOf((at) => whole[at] === rope, 1)) {
    if (!cells.some((at) => walked.has(at))) cut(cells, () => air);
  }

  const isBare = (at: number): boolean =>
    board[at] === ground && board[at - ACROSS] === air && board[at + ACROSS] === air;
  const holdsNothing = (at: number): boolean =>
    [at - 1, at + 1].every(
      (side) => [air, ground].some((symbol) => symbol === board[side]) && !walked.has(side - ACROSS),
    );
  for (const cells of runsOf((at) => isBare(at) && holdsNothing(at) && !walked.has(at - ACROSS), 1))
    cut(cells, () => air);
  return board;
}

function runsOf(belongs: (at: number) => boolean, step: number): number[][] {
  const members = new Set(ON_BOARD.filter(belongs));
  return [...members]
    .filter((first) => !members.has(first - step))
    .map((first) => {
      const run = [first];
      while (members.has(first + run.length * step)) run.push(first + run.length * step);
      return run;
    })
    .filter(({ length }) => length >= SHORTEST_RUN);
}
