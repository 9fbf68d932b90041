import { t } from '../../text/catalogue.ts';
import { circuitsUnder } from '../elements/table.ts';
import { type Cell, cellsWith, cellsWithAny, type Grid, NEWEST_RULES, SYMBOLS } from '../level.ts';
import { siteOf } from '../site-of.ts';
import { type Problem, type ProblemCode, problem, type TextLocation } from './problem.ts';

/** What is missing from, or odd about, a grid that was read cleanly. */
export function checkGrid(grid: Grid, locationOf: (cell: Cell) => TextLocation): Problem[] {
  const problems: Problem[] = [];
  const report = (code: ProblemCode, message: string, cell?: Cell): void => {
    const { line, column } = locationOf({ column: 0, row: 0 });
    problems.push(problem(code, message, cell ? locationOf(cell) : { line, column }));
  };

  const [start, ...otherStarts] = cellsWith(grid, SYMBOLS.start);
  if (start) {
    const { line, column } = locationOf(start);
    for (const cell of otherStarts) report('several-starts', t('problem.several-starts', { line, column }), cell);
  } else {
    report('no-start', t('problem.no-start'));
  }

  const [robot, ...otherRobots] = cellsWith(grid, SYMBOLS.robot);
  if (robot) {
    const { line, column } = locationOf(robot);
    for (const cell of otherRobots) report('several-robots', t('problem.several-robots', { line, column }), cell);
  }

  if (cellsWith(grid, SYMBOLS.key).length === 0) report('no-key', t('problem.no-key'));

  if (cellsWith(grid, SYMBOLS.door).length === 0) {
    const [smallD] = cellsWith(grid, SYMBOLS.shootsLeft);
    report('no-door', t(smallD ? 'problem.small-d' : 'problem.no-door'), smallD);
  }

  for (const cell of cellsWith(grid, SYMBOLS.dropper).filter(({ row }) => row > 0)) {
    report('dropper-below-top', t('problem.dropper-below-top'), cell);
  }

  for (const symbol of [SYMBOLS.portalA, SYMBOLS.portalB]) {
    const cells = cellsWith(grid, symbol);
    if (cells.length === 0 || cells.length === 2) continue;
    report('unpaired-portal', t('problem.unpaired-portal', { symbol, count: cells.length }), cells.at(-1));
  }

  for (const { switches, worked } of circuitsUnder(NEWEST_RULES)) {
    const [[switchCell], [workedCell]] = [cellsWithAny(grid, switches), cellsWithAny(grid, worked)];
    const values = { lever: switches[0] ?? '', shut: worked[0] ?? '', open: worked[1] ?? '' };
    if (switchCell && !workedCell) report('lever-without-block', t('problem.lever-without-block', values), switchCell);
    if (workedCell && !switchCell) report('block-without-lever', t('problem.block-without-lever', values), workedCell);
  }

  const site = siteOf({ grid }, 1);
  for (const cell of cellsWith(grid, SYMBOLS.walker).filter((each) => !site.hasFloor(each))) {
    report('walker-without-floor', t('problem.walker-without-floor'), cell);
  }
  return problems;
}
