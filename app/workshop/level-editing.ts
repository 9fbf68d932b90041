import { kindOf } from '../game/elements/table.ts';
import { makeLevel, parseLevel, readLevel } from '../game/formats/level-text.ts';
import { type Grid, type Level, SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS } from '../game/rules.ts';

export const EMPTY_GRID: Grid = Array(BOARD_CELLS).fill(SYMBOLS.air.repeat(BOARD_CELLS));

const BLANK_LEVEL: Level = { grid: EMPTY_GRID, name: '', author: '', hint: '', notes: '' };

/** It can be won as it stands, so that the solver has something to say from the first stroke. */
export function newLevelText(author = ''): string {
  return makeLevel({
    ...BLANK_LEVEL,
    author,
    grid: [...EMPTY_GRID.slice(2), '0X0000000K00000000D0', '--------------------'],
  });
}

/** A level's text with its grid or a field changed, and everything else that its author wrote kept. */
export function editedText(text: string, change: Partial<Level>): string {
  const { level, written } = readLevel(text);
  const rules = needsSecondRules(change) ? 2 : level?.rules;
  if (!level) return makeLevel({ ...BLANK_LEVEL, notes: text.trim(), rules, ...change });
  if (rules !== level.rules) return underSecondRules(text, level, change);
  const grid = (change.grid ?? level.grid).map((symbols, row) => {
    const isKept = (column: number): boolean => symbols[column] === level.grid[row]?.[column];
    return [...(written[row] ?? symbols)]
      .map((mark, column) => (!written[row] || isKept(column) ? mark : symbols[column]))
      .join('');
  });
  const [wanted, kept] = [{ ...level, ...change }, makeLevel({ ...level, ...change, grid })];
  if (parseLevel(kept).level?.grid.join() === wanted.grid.join()) return kept;
  // A row can be so full of mistakes that, changed, it would no longer be read as one. Then it is kept as a note.
  const spoilt = grid.filter((symbols, row) => symbols !== wanted.grid[row]);
  return makeLevel({ ...wanted, notes: [...spoilt.map((symbols) => `# ${symbols}`), wanted.notes].join('\n').trim() });
}

function needsSecondRules({ grid = [], keys, pickups }: Partial<Level>): boolean {
  return Boolean(keys || pickups?.length) || [...grid.join('')].some((symbol) => kindOf(symbol).rules > 1);
}

/** Adds the line. Symbols that were typed before it, and read as air, then come to life. */
function underSecondRules(text: string, before: Level, change: Partial<Level>): string {
  const upgraded = makeLevel({ ...before, grid: writtenGrid(text), rules: 2 });
  const after = parseLevel(upgraded).level?.grid ?? before.grid;
  const grid = change.grid?.map((symbols, row) =>
    [...symbols].map((symbol, at) => (symbol === before.grid[row]?.[at] ? after[row]?.[at] : symbol)).join(''),
  );
  return editedText(upgraded, { ...change, grid: grid ?? after });
}

function writtenGrid(text: string): Grid {
  const { written } = readLevel(text);
  return EMPTY_GRID.map((air, row) => written[row] ?? air);
}

/** A text box knows only one kind of line end. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** Where a line and column, counted from 1, fall in the text. */
export function offsetOf(text: string, line: number, column: number): number {
  const lines = text.split('\n', line);
  const start = lines.slice(0, -1).reduce((sum, each) => sum + each.length + 1, 0);
  return start + Math.min(column - 1, lines.at(-1)?.length ?? 0);
}
