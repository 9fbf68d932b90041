import { kindOf } from '../elements/table.ts';
import { SYMBOLS } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { inkOf, isFilled, isWrittenAir, type KindedLine } from './line-kinds.ts';
import { isBlank } from './source-lines.ts';

/** How the author writes rows, which tells a row from what merely resembles one. */
export interface Habits {
  /** Air is left unwritten, so an empty line is a row of it. */
  readonly omitsAir: boolean;
  readonly isDoubleSpaced: boolean;
}

export function habitsOf(block: readonly KindedLine[]): Habits {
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

/** The first and last lines, where they are unlike the rows between them. */
export function oddEnds(block: readonly KindedLine[], habits: Habits, hasTooMany: boolean): KindedLine[] {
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
  if (hasTooMany) ends.push(...[first, last].filter(isOrnament));
  return ends.sort((a, b) => Number(b.kind === 'doubtful') - Number(a.kind === 'doubtful'));
}

/** `~~~~` or `== 12 ==`: the later rules made symbols of what people have always put round a grid. */
function isOrnament(line: KindedLine | undefined): line is KindedLine {
  const ink = line ? inkOf(line) : [];
  return !ink.some(isWrittenAir) && 2 * ink.filter(({ symbol }) => kindOf(symbol).rules > 1).length > ink.length;
}

/** `...` where no row has dots, or `--` where nobody could stand on it. */
function isSignOff({ text, marks }: KindedLine, rowsAbove: readonly KindedLine[]): boolean {
  if (/^(\.{1,3}|…)$/.test(text)) return !rowsAbove.some((row) => /[.…]/.test(row.text));
  const over = rowsAbove.at(-1)?.marks ?? [];
  const isCovered = over.length > marks.length && marks.every((_, at) => over[at]?.symbol === SYMBOLS.ground);
  return /^-{1,3}$/.test(text) && marks.length === text.length && isCovered;
}
