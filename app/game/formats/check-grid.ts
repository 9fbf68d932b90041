import { type Cell, cellsWith, type Grid, SYMBOLS } from '../level.ts';
import { Terrain } from '../terrain.ts';
import { type Place, type Problem, type ProblemCode, problem } from './problem.ts';

/** What is missing from, or odd about, a grid that was read cleanly. */
export function checkGrid(grid: Grid, placeOf: (cell: Cell) => Place): Problem[] {
  const problems: Problem[] = [];
  const report = (code: ProblemCode, message: string, cell?: Cell): void => {
    const { line, column } = placeOf({ column: 0, row: 0 });
    problems.push(problem(code, message, cell ? placeOf(cell) : { line, column }));
  };

  const [start, ...otherStarts] = cellsWith(grid, SYMBOLS.start);
  if (start) {
    const { line, column } = placeOf(start);
    const message = `Ricky already starts at line ${line}, column ${column}. Keep one X and remove the rest.`;
    for (const cell of otherStarts) report('several-starts', message, cell);
  } else {
    report('no-start', 'The level has no start. Put an X where Ricky begins.');
  }

  if (cellsWith(grid, SYMBOLS.key).length === 0) report('no-key', 'The level has no key. Put a K where it lies.');

  if (cellsWith(grid, SYMBOLS.door).length === 0) {
    const [smallD] = cellsWith(grid, SYMBOLS.shootsLeft);
    const remedy = smallD ? 'This small d is a shooter; for a door, write a capital D.' : 'Put a D where Ricky leaves.';
    report('no-door', `The level has no door. ${remedy}`, smallD);
  }

  for (const cell of cellsWith(grid, SYMBOLS.dropper).filter(({ row }) => row > 0)) {
    report('dropper-below-top', 'Barrels fall from the top wherever their V is. Move it to the top row.', cell);
  }

  const terrain = new Terrain(grid);
  for (const cell of cellsWith(grid, SYMBOLS.walker).filter(({ column, row }) => !terrain.hasFloor(column, row))) {
    report('walker-without-floor', 'This walker has no floor, so he stands still. Put ground under him.', cell);
  }
  return problems;
}
