import { makeLevel, parseLevel } from '../game/formats/level-text.ts';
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
  const level = parseLevel(text).level ?? { ...BLANK_LEVEL, notes: text.trim() };
  return makeLevel({ ...level, ...change });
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
