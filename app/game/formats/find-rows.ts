import { SYMBOLS } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { FIELD, inkOf, isUnderline, isWrittenAir, type KindedLine } from './line-kinds.ts';
import { type Problem, problem } from './problem.ts';
import { isBlank } from './source-lines.ts';

export interface FoundRows {
  /** At most twenty. */
  readonly rows: readonly KindedLine[];
  readonly problems: readonly Problem[];
}

/** How the author writes rows, which tells a row from what merely resembles one. */
interface Habits {
  /** Air is left unwritten, so an empty line is a row of it. */
  readonly omitsAir: boolean;
  readonly isDoubleSpaced: boolean;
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
  for (let trimmed = 0; trimmed < MAX_TRIMMED_LINES; trimmed++) {
    const odd = surplusEnd(block, lines, habits);
    if (!odd) break;
    block = withoutEmptyEnds(block.filter((line) => line !== odd));
    habits = habitsOf(block);
  }

  const found = rowsIn(block, habits);
  const rows = withEmptyRowsAround(found.slice(0, BOARD_CELLS), lines, habits);
  const problems = [
    ...[...new Set([...oddEnds(block, habits, false), ...ceilingInDoubt(rows, lines, habits)])]
      .filter((line) => rows.includes(line))
      .map((line) => doubt(line, 'was read as a row, but may be a title or a divider. If so, delete it')),
    ...block
      .filter((line) => line.kind === 'prose' && !FIELD.test(line.text))
      .slice(0, BOARD_CELLS)
      .map((line) => doubt(line, 'was read as a note, not a row. Move it below the grid, or use only symbols in it')),
    ...emptyRowDoubts(rows, habits),
    ...lateRowDoubts(found, lines, habits),
    ...countProblems(rows, found[BOARD_CELLS]),
  ];
  return { rows, problems };
}

/** The first sizeable stretch of lines between prose. A note squeezed between two rows does not end one. */
function findBlock(lines: readonly KindedLine[]): KindedLine[] | undefined {
  const blocks: KindedLine[][] = [[]];
  let rowCount = 0;
  lines.forEach((line, index) => {
    const isBetweenRows = lines[index - 1]?.kind === 'row' && lines[index + 1]?.kind === 'row';
    if (line.kind === 'prose' && !(isBetweenRows && rowCount > 1 && rowCount < BOARD_CELLS)) {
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
  const block = blocks[sizes.findIndex((size) => size > 0 && size * 2 >= largest)];
  return block && withoutEmptyEnds(block);
}

function withoutEmptyEnds(block: readonly KindedLine[]): KindedLine[] {
  return block.slice(block.findIndex(isFilled), block.findLastIndex(isFilled) + 1);
}

function isFilled({ kind }: KindedLine): boolean {
  return kind === 'row' || kind === 'doubtful';
}

function habitsOf(block: readonly KindedLine[]): Habits {
  const rows = block.filter(({ kind }) => kind === 'row');
  const marks = rows.slice(0, BOARD_CELLS).flatMap((row) => row.marks);
  const airIsBlank = marks.filter(isBlank).length > marks.filter(isWrittenAir).length;
  const stopsBeforeAir = !rows.some((row) => isWrittenAir(row.marks.at(-1)));
  return {
    omitsAir: rows.length < BOARD_CELLS && (airIsBlank || stopsBeforeAir),
    // No real level alternates like this: Ricky stands directly on something.
    isDoubleSpaced: rows.length > 1 && block.every((line, index) => index % 2 === 0 || line.kind === 'empty'),
  };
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

/** The first and last lines, where they are unlike the rows between them. */
function oddEnds(block: readonly KindedLine[], habits: Habits, hasTooMany: boolean): KindedLine[] {
  const others = block.slice(1, -1).filter(isFilled);
  const othersAreWhole = others.length > 0 && others.every(({ marks }) => marks.length >= BOARD_CELLS);
  const gapsMeanNothing = habits.isDoubleSpaced || (habits.omitsAir && !hasTooMany);

  const isOdd = (line: KindedLine | undefined, neighbour: KindedLine | undefined): line is KindedLine => {
    if (!line || !neighbour) return false;
    if (line.kind === 'doubtful') return true;
    const ink = inkOf(line);
    const isRule = ink.length > 2 && ink.length === Math.min(line.marks.length, BOARD_CELLS) && !ink.some(isWrittenAir);
    if (!isRule || line.isCells) return false;
    const width = line.marks.length;
    const isUsualWidth =
      width === BOARD_CELLS || (othersAreWhole && others.every(({ marks }) => marks.length === width));
    const hasOddWidth = !isUsualWidth && (othersAreWhole || hasTooMany);
    return hasOddWidth || (neighbour.kind === 'empty' && !gapsMeanNothing);
  };
  const [first, last] = [block[0], block.at(-1)];
  const isLastOdd = last && (isSignOff(last, others) || isOdd(last, block.at(-2)));
  const ends = [...(isOdd(first, block[1]) ? [first] : []), ...(isLastOdd ? [last] : [])];
  return ends.sort((a, b) => Number(b.kind === 'doubtful') - Number(a.kind === 'doubtful'));
}

/** `...` where no row has dots, or `--` where nobody could stand on it. */
function isSignOff({ text, marks }: KindedLine, rowsAbove: readonly KindedLine[]): boolean {
  if (/^(\.{1,3}|…)$/.test(text)) return !rowsAbove.some((row) => /[.…]/.test(row.text));
  const over = rowsAbove.at(-1)?.marks ?? [];
  const isCovered = over.length > marks.length && marks.every((_, at) => over[at]?.symbol === SYMBOLS.ground);
  return /^-{1,3}$/.test(text) && marks.length === text.length && isCovered;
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
  return late ? [doubt(late, 'was read as a row, but may be a note or a divider. Write air as 0 to be sure')] : [];
}

function emptyRowDoubts(rows: readonly KindedLine[], { isDoubleSpaced }: Habits): Problem[] {
  const guessed = isDoubleSpaced ? rows.find((line) => line.kind === 'empty' && !line.isSpelledOut) : undefined;
  const advice = 'was read as a row of air, and every second empty line as spacing. Write air as 0 to be sure';
  return guessed ? [doubt(guessed, advice)] : [];
}

function countProblems(rows: readonly KindedLine[], firstExtra: KindedLine | undefined): Problem[] {
  const [first, last] = [rows[0]?.number ?? 1, rows.at(-1)?.number ?? 1];
  const span = `lines ${first} to ${last}`;
  if (firstExtra) {
    const message = `The grid is ${span}; rows from line ${firstExtra.number} on were left out. Keep to ${BOARD_CELLS} rows.`;
    return [problem('too-many-rows', message, { line: firstExtra.number, column: 1 })];
  }
  const missing = BOARD_CELLS - rows.length;
  if (missing === 0) return [];
  const message = `The grid has ${rows.length} of its ${BOARD_CELLS} rows (${span}), so below them is air. Add ${missing} more.`;
  return [problem('too-few-rows', message, { line: last, column: 1 })];
}

function doubt({ number }: KindedLine, what: string): Problem {
  return problem('ambiguous-line', `Line ${number} ${what}.`, { line: number, column: 1 });
}
