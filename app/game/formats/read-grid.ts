import { t } from '../../text/catalogue.ts';
import { kindOf, kindsUnder } from '../elements/table.ts';
import { type Cell, type Grid, type RulesVersion, SYMBOLS } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { type Problem, problem, type TextLocation } from './problem.ts';
import { isBlank, type Mark, type SourceLine, symbolSpelledAs } from './source-lines.ts';

export interface ReadGrid {
  readonly grid: Grid;
  /** The same rows with what could not be read left in: unknown characters, and whatever lies past the board. */
  readonly written: readonly string[];
  /** Where in the file a cell was written. */
  readonly locationOf: (cell: Cell) => TextLocation;
  readonly problems: readonly Problem[];
}

/** Turns the lines that are rows into twenty clean strings. */
export function readGrid(rows: readonly SourceLine[], rules: RulesVersion): ReadGrid {
  const indent = indentOf(rows);
  const problems: Problem[] = [];

  const grid = rows.map(({ number: line, marks }, row) => {
    const onBoard = marks.slice(indent, indent + BOARD_CELLS);
    for (const [column, mark] of onBoard.entries()) {
      if (mark.symbol) continue;
      const message = unknownMessage(mark, rules);
      problems.push(problem('unknown-character', message, { line, column: mark.column, cell: { column, row } }));
    }
    const overflow = marks.slice(indent + BOARD_CELLS).find((mark) => !isBlank(mark));
    if (overflow) {
      const message = t('problem.too-wide');
      problems.push(
        problem('too-wide', message, { line, column: overflow.column, cell: { column: BOARD_CELLS - 1, row } }),
      );
    }
    return onBoard.map(({ symbol }) => symbol ?? SYMBOLS.air).join('');
  });

  return {
    grid: Array.from({ length: BOARD_CELLS }, (_, row) => (grid[row] ?? '').padEnd(BOARD_CELLS, SYMBOLS.air)),
    written: rows.map((row) => writtenRow(row, indent)),
    locationOf: ({ column, row }) => ({
      line: rows[row]?.number ?? 1,
      column: rows[row]?.marks[indent + column]?.column ?? 1,
      cell: { column, row },
    }),
    problems: [...problems, ...joinedDashDoubts(rows)],
  };
}

function writtenRow({ marks, source, isCells }: SourceLine, indent: number): string {
  const onBoard = marks.slice(indent, indent + BOARD_CELLS).map(({ symbol, text }) => symbol ?? [...text][0]);
  const beyond = marks.slice(indent + BOARD_CELLS);
  const overflow = isCells
    ? beyond.map(({ text }) => text || ' ')
    : [...source].slice((beyond[0]?.column ?? Number.POSITIVE_INFINITY) - 1);
  return [...onBoard, SYMBOLS.air.repeat(BOARD_CELLS - onBoard.length), ...overflow].join('').trimEnd();
}

/** Some editors turn `--` into one long dash as it is typed, which shifts the rest of the row. */
function joinedDashDoubts(rows: readonly SourceLine[]): Problem[] {
  const longDashIn = ({ marks }: SourceLine): Mark | undefined => marks.find(({ text }) => /[–—]/.test(text));
  if (!rows.every((row) => row.isSpelledOut || longDashIn(row))) return [];
  return rows.flatMap((row) => {
    const dash = row.isSpelledOut ? undefined : longDashIn(row);
    if (!dash) return [];
    const line = row.number;
    return [problem('ambiguous-line', t('problem.long-dash', { line }), { line, column: dash.column })];
  });
}

/** Blanks before every row are a margin, not air, as far as they push the rows off the board. */
function indentOf(rows: readonly SourceLine[]): number {
  const filled = rows.filter(({ marks }) => marks.length > 0);
  const margin = Math.min(...filled.map(({ marks }) => marks.findIndex((mark) => !isBlank(mark))));
  const overflow = Math.max(...filled.map(({ marks }) => marks.length)) - BOARD_CELLS;
  return Math.max(Math.min(margin, overflow), 0);
}

function unknownMessage(mark: Mark, rules: RulesVersion): string {
  const symbols = kindsUnder(rules).map(({ symbol }) => symbol);
  const values = { character: describe(mark), symbols: symbols.join(' ') };
  const later = symbolSpelledAs(mark.text);
  if (!later) return t('problem.unknown-character', values);
  return t('problem.needs-rules-line', { ...values, rules: kindOf(later).rules });
}

function describe({ text }: Mark): string {
  if (text === '\t') return t('problem.a-tab');
  if (text === '\uFFFD') return t('problem.a-lost-character');
  return JSON.stringify(text.slice(0, BOARD_CELLS));
}
