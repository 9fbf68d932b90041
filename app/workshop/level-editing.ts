import { kindOf } from '../game/elements/table.ts';
import { makeLevel, parseLevel, readLevel } from '../game/formats/level-text.ts';
import { type Grid, type Level, type RulesVersion, SYMBOLS } from '../game/level.ts';
import type { PackFile } from '../game/pack.ts';
import { BOARD_CELLS } from '../game/rules.ts';
import { usualChapter } from '../game/worlds.ts';

export const EMPTY_GRID: Grid = Array(BOARD_CELLS).fill(SYMBOLS.air.repeat(BOARD_CELLS));

const BLANK_LEVEL: Level = { grid: EMPTY_GRID, name: '', author: '', hint: '', notes: '' };

/** A new level can already be won, so that the solver has something to say from the first stroke. */
export function newLevelText(author = ''): string {
  return makeLevel({
    ...BLANK_LEVEL,
    author,
    grid: [...EMPTY_GRID.slice(2), '0X0000000K00000000D0', '--------------------'],
  });
}

/**
 * A level's text with its grid or a field changed, and everything else that its author wrote kept. The `rules:` line goes
 * up and down with what the level needs, but never below `leastRules`. It is part of the level's id, so a line that was
 * left behind would cost the board its record.
 */
export function editedText(text: string, change: Partial<Level>, leastRules?: RulesVersion): string {
  const { level } = parseLevel(text);
  const rulesFor = (edited: Partial<Level>): RulesVersion =>
    newestOf(rulesNeededBy(edited), leastRules ?? chosenRules(level));
  if (!level) return makeLevel({ ...BLANK_LEVEL, notes: text.trim(), ...change, ...rulesLine(rulesFor(change)) });
  const rules = rulesFor({ ...level, ...change });
  if (rules > (level.rules ?? 1)) return underNewerRules(text, level, change, rules);
  return withChange(text, { ...change, ...rulesLine(rules) });
}

/** The text of a level that is leaving its pack, with a `world:` line if it would otherwise lose the pack's look. */
export function withLookOfPack(text: string, { level, chapter: { world } }: PackFile): string {
  return !level || level.world || world === usualChapter(1).world ? text : editedText(text, { world });
}

/**
 * The rules that the author chose, as against those that the editor added. A line that names newer rules than the level
 * needs is the author's. `before` is the answer for the last text, since a later edit may have come to need those rules.
 */
export function chosenRules(level: Level | null, before: RulesVersion = 1): RulesVersion {
  const named = level?.rules ?? 1;
  return level && (named > rulesNeededBy(level) || named < before) ? named : before;
}

function rulesNeededBy({ grid = [], keys, pickups }: Partial<Level>): RulesVersion {
  return newestOf(keys || pickups?.length ? 2 : 1, ...[...grid.join('')].map((symbol) => kindOf(symbol).rules));
}

function newestOf(...versions: readonly RulesVersion[]): RulesVersion {
  return Math.max(...versions) as RulesVersion;
}

function rulesLine(rules: RulesVersion): Pick<Level, 'rules'> {
  return { rules: rules === 1 ? undefined : rules };
}

function withChange(text: string, change: Partial<Level>): string {
  const { level: read, written } = readLevel(text);
  const level = read ?? BLANK_LEVEL;
  const grid = (change.grid ?? level.grid).map((symbols, row) => {
    const isKept = (column: number): boolean => symbols[column] === level.grid[row]?.[column];
    return [...(written[row] ?? symbols)]
      .map((mark, column) => (!written[row] || isKept(column) ? mark : symbols[column]))
      .join('');
  });
  const [wanted, kept] = [{ ...level, ...change }, makeLevel({ ...level, ...change, grid })];
  if (parseLevel(kept).level?.grid.join() === wanted.grid.join()) return kept;
  // A row with many mistakes may no longer be read as a row once it is changed. Its old text is then kept as a note.
  const spoilt = grid.filter((symbols, row) => symbols !== wanted.grid[row]);
  return makeLevel({ ...wanted, notes: [...spoilt.map((symbols) => `# ${symbols}`), wanted.notes].join('\n').trim() });
}

/** Symbols that were typed before their rules applied, and so were read as air, come to life. */
function underNewerRules(text: string, before: Level, change: Partial<Level>, rules: RulesVersion): string {
  const upgraded = makeLevel({ ...before, grid: writtenGrid(text), ...rulesLine(rules) });
  const after = parseLevel(upgraded).level?.grid ?? before.grid;
  const grid = change.grid?.map((symbols, row) =>
    [...symbols].map((symbol, at) => (symbol === before.grid[row]?.[at] ? after[row]?.[at] : symbol)).join(''),
  );
  return withChange(upgraded, { ...change, grid: grid ?? after });
}

function writtenGrid(text: string): Grid {
  const { written } = readLevel(text);
  return EMPTY_GRID.map((air, row) => written[row] ?? air);
}

/** A text box knows only one kind of line end. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The offset in the text of a line and column, which are counted from 1. */
export function offsetOf(text: string, line: number, column: number): number {
  const lines = text.split('\n', line);
  const start = lines.slice(0, -1).reduce((sum, each) => sum + each.length + 1, 0);
  return start + Math.min(column - 1, lines.at(-1)?.length ?? 0);
}
