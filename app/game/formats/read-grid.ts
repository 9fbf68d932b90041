import { type Cell, type Grid, SYMBOLS } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { type Place, type Problem, problem } from './problem.ts';
import { isBlank, type Mark, type SourceLine } from './source-lines.ts';

export interface ReadGrid {
  readonly grid: Grid;
  /** Where in the file a cell was written. */
  readonly placeOf: (cell: Cell) => Place;
  readonly problems: readonly Problem[];
}

/** Turns the lines that are rows into twenty clean strings. */
export function readGrid(rows: readonly SourceLine[]): ReadGrid {
  const indent = indentOf(rows);
  const problems: Problem[] = [];

  const grid = rows.map(({ number: line, marks }, row) => {
    const onBoard = marks.slice(indent, indent + BOARD_CELLS);
    for (const [column, mark] of onBoard.entries()) {
      if (mark.symbol) continue;
      const message = `${describe(mark)} is not a symbol, so it was read as air. Use one of ${Object.values(SYMBOLS).join(' ')}`;
      problems.push(problem('unknown-character', `${message}.`, { line, column: mark.column, cell: { column, row } }));
    }
    const overflow = marks.slice(indent + BOARD_CELLS).find((mark) => !isBlank(mark));
    if (overflow) {
      const message = `This row is longer than ${BOARD_CELLS} symbols, so the rest was left out. Shorten it.`;
      problems.push(
        problem('too-wide', message, { line, column: overflow.column, cell: { column: BOARD_CELLS - 1, row } }),
      );
    }
    return onBoard.map(({ symbol }) => symbol ?? SYMBOLS.air).join('');
  });

  return {
    grid: Array.from({ length: BOARD_CELLS }, (_, row) => (grid[row] ?? '').padEnd(BOARD_CELLS, SYMBOLS.air)),
    placeOf: ({ column, row }) => ({
      line: rows[row]?.number ?? 1,
      column: rows[row]?.marks[indent + column]?.column ?? 1,
      cell: { column, row },
    }),
    problems: [...problems, ...joinedDashDoubts(rows)],
  };
}

/** Some editors turn `--` into one long dash as it is typed, which shifts the rest of the row. */
function joinedDashDoubts(rows: readonly SourceLine[]): Problem[] {
  const longDashIn = ({ marks }: SourceLine): Mark | undefined => marks.find(({ text }) => /[–—]/.test(text));
  if (!rows.every((row) => row.isSpelledOut || longDashIn(row))) return [];
  return rows.flatMap((row) => {
    const dash = row.isSpelledOut ? undefined : longDashIn(row);
    const message = `Line ${row.number} is short, and a long dash was read as one -. If it was typed as --, retype it with smart dashes off.`;
    return dash ? [problem('ambiguous-line', message, { line: row.number, column: dash.column })] : [];
  });
}

/** Blanks before every row are a margin, not air, as far as they push the rows off the board. */
function indentOf(rows: readonly SourceLine[]): number {
  const filled = rows.filter(({ marks }) => marks.length > 0);
  const margin = Math.min(...filled.map(({ marks }) => marks.findIndex((mark) => !isBlank(mark))));
  const overflow = Math.max(...filled.map(({ marks }) => marks.length)) - BOARD_CELLS;
  return Math.max(Math.min(margin, overflow), 0);
}

function describe({ text }: Mark): string {
  if (text === '\t') return 'A tab';
  if (text === '\uFFFD') return 'A character that was not saved as UTF-8';
  return JSON.stringify(text.slice(0, BOARD_CELLS));
}
