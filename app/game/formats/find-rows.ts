import { type TextId, t } from '../../text/catalogue.ts';
import { SYMBOLS } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { type Habits, habitsOf, oddEnds } from './habits.ts';
import { FIELD, inkOf, isFilled, isUnderline, type KindedLine } from './line-kinds.ts';
import { type Problem, problem } from './problem.ts';

export interface FoundRows {
  /** At most twenty. */
  readonly rows: readonly KindedLine[];
  readonly problems: readonly Problem[];
}

/** Titles, underlines and dividers; the bound keeps a huge file linear. */
const MAX_TRIMMED_LINES = 8;

/**
 * Decides which lines are the grid. Take the block of row-like lines; while it has too many, drop an end line
 * that is unlike the rest; where air goes unwritten, count empty lines. Any doubt left over is a warning.
 */
export function findRows(lines: readonly KindedLine[]): FoundRows | undefined {
  let block = findBlock(lines);
  if (!block) return undefined;

  let habits = habitsOf(block);
  const trimmed: KindedLine[] = [];
  while (trimmed.length < MAX_TRIMMED_LINES) {
    const odd = surplusEnd(block, lines, habits);
    if (!odd) break;
    trimmed.push(odd);
    block = withoutEmptyEnds(block.filter((line) => line !== odd));
    habits = habitsOf(block);
  }

  const found = rowsIn(block, habits);
  const rows = withEmptyRowsAround(found.slice(0, BOARD_CELLS), lines, habits);
  const problems = [
    ...[...new Set([...oddEnds(block, habits, false), ...ceilingInDoubt(rows, lines, habits)])]
      .filter((line) => rows.includes(line))
      .map((line) => doubt(line, 'problem.may-be-title')),
    ...block
      .filter((line) => line.kind === 'prose' && !FIELD.test(line.text))
      .slice(0, BOARD_CELLS)
      .map((line) => doubt(line, 'problem.may-be-row')),
    ...trimmed.filter(mayBeBridge).map((line) => doubt(line, 'problem.may-be-bridge')),
    ...emptyRowDoubts(rows, habits),
    ...lateRowDoubts(found, lines, habits),
    ...countProblems(rows, found[BOARD_CELLS]),
  ];
  return { rows, problems };
}

/** Whether these lines have Ricky, something for him to reach, and a second row. */
export function holdsLevel(lines: readonly KindedLine[]): boolean {
  const rows = lines.filter(({ kind }) => kind === 'row').slice(0, BOARD_CELLS);
  const has = (wanted: string): boolean => rows.some(({ marks }) => marks.some(({ symbol }) => symbol === wanted));
  return rows.length > 1 && has(SYMBOLS.start) && has(SYMBOLS.ground) && (has(SYMBOLS.key) || has(SYMBOLS.door));
}

/** The first stretch of lines between prose that is sizeable, or a level. A note squeezed between two rows does not end one. */
function findBlock(lines: readonly KindedLine[]): KindedLine[] | undefined {
  const blocks: KindedLine[][] = [[]];
  let rowCount = 0;
  lines.forEach((line, index) => {
    const isBetweenRows = lines[index - 1]?.kind === 'row' && lines[index + 1]?.kind === 'row';
    const isSqueezed = isBetweenRows && rowCount > 1 && rowCount < BOARD_CELLS;
    if (line.kind === 'prose' && (!isSqueezed || (FIELD.test(line.text) && holdsLevel(blocks.at(-1) ?? [])))) {
      if (blocks.at(-1)?.length) blocks.push([]);
      rowCount = 0;
    } else {
      blocks.at(-1)?.push(line);
      if (line.kind === 'row') rowCount++;
    }
  });

  const sizes = blocks.map((block) =>
    block
      .filter(({ kind }) => kind === 'row')
      .slice(0, BOARD_CELLS)
      .reduce((sum, line) => sum + inkOf(line).filter(({ symbol }) => symbol !== SYMBOLS.ground).length, 0),
  );
  const largest = sizes.reduce((a, b) => Math.max(a, b));
  const block = blocks.find((each, index) => (sizes[index] ?? 0) * 2 >= Math.max(largest, 1) || holdsLevel(each));
  return block && withoutEmptyEnds(block);
}

function mayBeBridge(line: KindedLine): boolean {
  return inkOf(line).every(({ symbol }) => symbol === SYMBOLS.bridge);
}

function withoutEmptyEnds(block: readonly KindedLine[]): KindedLine[] {
  return block.slice(block.findIndex(isFilled), block.findLastIndex(isFilled) + 1);
}

function rowsIn(block: readonly KindedLine[], { omitsAir, isDoubleSpaced }: Habits): KindedLine[] {
  if (!omitsAir) return block.filter(isFilled);
  return block.filter((line, index) => line.kind !== 'prose' && (!isDoubleSpaced || index % 2 === 0));
}

/** An end line that is unlike the rest, if there are twenty rows without it. */
function surplusEnd(
  block: readonly KindedLine[],
  lines: readonly KindedLine[],
  habits: Habits,
): KindedLine | undefined {
  const rows = rowsIn(block, habits);
  if (rows.length > BOARD_CELLS) return oddEnds(block, habits, true)[0];
  return oddEnds(block, habits, false).find((odd) => {
    const others = rowsIn(withoutEmptyEnds(block.filter((line) => line !== odd)), habits);
    return odd.kind === 'doubtful' && withEmptyRowsAround(others, lines, habits).length === BOARD_CELLS;
  });
}

/** A top row of dashes under a title may be its underline, if an empty row below is left over to take its place. */
function ceilingInDoubt(rows: readonly KindedLine[], lines: readonly KindedLine[], habits: Habits): KindedLine[] {
  const [[top], [spare]] = [rows, emptyRowsBeside(rows.at(-1), 1, lines, habits)];
  return top && spare?.isSpelledOut && isUnderline(top, lines) ? [top] : [];
}

/** Makes up a short grid from the empty lines around it: first those spelled out in full, then any above. */
function withEmptyRowsAround(found: readonly KindedLine[], lines: readonly KindedLine[], habits: Habits): KindedLine[] {
  const missing = BOARD_CELLS - found.length;
  const above = emptyRowsBeside(found[0], -1, lines, habits);
  const spelledOut = (empties: readonly KindedLine[]): KindedLine[] => {
    const end = empties.findIndex(({ isSpelledOut }) => !isSpelledOut);
    return empties.slice(0, end < 0 ? undefined : end);
  };
  const below = spelledOut(emptyRowsBeside(found.at(-1), 1, lines, habits));
  const spellsOut = spelledOut(above).length > 0 || found.every(({ isSpelledOut }) => isSpelledOut);
  const top = spellsOut ? spelledOut(above).length : above.length;
  const belowCount = Math.min(below.length, Math.max(missing - top, 0));
  return [...above.slice(0, missing - belowCount).reverse(), ...found, ...below.slice(0, belowCount)];
}

/** The empty lines that could be rows of air, going up (-1) or down (1) from a row. */
function emptyRowsBeside(
  row: KindedLine | undefined,
  way: -1 | 1,
  lines: readonly KindedLine[],
  { omitsAir, isDoubleSpaced }: Habits,
): KindedLine[] {
  const empties: KindedLine[] = [];
  if (!row || !omitsAir) return empties;
  for (let index = row.number - 1 + way; lines[index]?.kind === 'empty'; index += way) {
    empties.push(lines[index] as KindedLine);
  }
  return isDoubleSpaced ? empties.filter((_, index) => index % 2 === 1) : empties;
}

/** Had every empty line above counted as a row, the grid would have ended sooner: at a gap, that makes sense too. */
function lateRowDoubts(found: readonly KindedLine[], lines: readonly KindedLine[], habits: Habits): Problem[] {
  const counted = [...emptyRowsBeside(found[0], -1, lines, habits), ...found.slice(0, BOARD_CELLS)];
  const beyond = counted.slice(BOARD_CELLS);
  const holdsStart = beyond.some(({ marks }) => marks.some(({ symbol }) => symbol === SYMBOLS.start));
  const late = beyond[0]?.kind === 'empty' && !holdsStart ? beyond.find(isFilled) : undefined;
  return late ? [doubt(late, 'problem.may-be-note')] : [];
}

function emptyRowDoubts(rows: readonly KindedLine[], { isDoubleSpaced }: Habits): Problem[] {
  const guessed = isDoubleSpaced ? rows.find((line) => line.kind === 'empty' && !line.isSpelledOut) : undefined;
  const advice = 'problem.may-be-spacing';
  return guessed ? [doubt(guessed, advice)] : [];
}

function countProblems(rows: readonly KindedLine[], firstExtra: KindedLine | undefined): Problem[] {
  const [first, last] = [rows[0]?.number ?? 1, rows.at(-1)?.number ?? 1];
  if (firstExtra) {
    const message = t('problem.too-many-rows', { first, last, extra: firstExtra.number });
    return [problem('too-many-rows', message, { line: firstExtra.number, column: 1 })];
  }
  const missing = BOARD_CELLS - rows.length;
  if (missing === 0) return [];
  const message = t('problem.too-few-rows', { count: rows.length, first, last, missing });
  return [problem('too-few-rows', message, { line: last, column: 1 })];
}

function doubt({ number }: KindedLine, what: TextId): Problem {
  return problem('ambiguous-line', t(what, { line: number }), { line: number, column: 1 });
}
