import { makeLevel, parseLevel, readLevel } from '../game/formats/level-text.ts';
import { type Grid, type Level, SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS } from '../game/rules.ts';

export const EMPTY_GRID: Grid = Array(BOARD_CELLS).fill(SYMBOLS.air.repeat(BOARD_CELLS));

const BLANK_LEVEL: Level = { grid: EMPTY_GRID, name: '', author: '', hint: '', notes: '' };

/** It can be won as it stands, so that the solver has something to say from the first stroke. */
export const NEW_LEVEL_TEXT: string = makeLevel({
  ...BLANK_LEVEL,
  grid: [...EMPTY_GRID.slice(2), '0X0000000K00000000D0', '--------------------'],
});

/** A level's text with its grid or a field changed, and everything else that its author wrote kept. */
export function editedText(text: string, change: Partial<Level>): string {
  const { level, written } = readLevel(text);
  if (!level) return makeLevel({ ...BLANK_LEVEL, notes: text.trim(), ...change });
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
