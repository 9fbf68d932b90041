import type { Level } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { checkGrid } from './check-grid.ts';
import { findRows } from './find-rows.ts';
import { FIELD, withKinds } from './line-kinds.ts';
import { type Problem, problem } from './problem.ts';
import { readGrid } from './read-grid.ts';
import { MAX_SEARCHED_LINES, splitLines, type TextLine } from './source-lines.ts';

export interface ParsedLevel {
  /** Null when the file holds no grid. A level can be played only if none of its problems is an error. */
  readonly level: Level | null;
  readonly problems: readonly Problem[];
}

const LEGEND = [
  '0 air   - ground   H ladder   X start   K key   D door   ? mystery',
  'W spikes   M walker   V barrels   d shoots left   b shoots right',
];
const FIELDS = ['name', 'author', 'hint'] as const;

export function parseLevel(text: string): ParsedLevel {
  const { searched, rest } = splitLines(text);
  const lines = withKinds(searched);
  const found = findRows(lines);
  if (!found) {
    const remedy = `A level is ${BOARD_CELLS} rows of ${BOARD_CELLS} symbols, saved as plain text: ${LEGEND.join('   ')}`;
    const where = rest.length > 0 ? ` in its first ${MAX_SEARCHED_LINES} lines` : '';
    const cause = text.trim()
      ? problem('no-grid', `This file has text but no grid${where}. ${remedy}`)
      : problem('empty-file', `This file is empty. ${remedy}`);
    return { level: null, problems: [cause] };
  }

  const { grid, placeOf, problems } = readGrid(found.rows);
  const rows = new Set(found.rows);
  const prose = readProse([...lines.filter((line) => !rows.has(line)), ...rest], found.rows[0]?.number ?? 0);
  const onItsRow = (each: Problem): Problem => {
    const row = found.rows.findIndex(({ number }) => number === each.line);
    return row < 0 ? each : { ...each, cell: { column: 0, row } };
  };
  return {
    level: { grid, ...prose },
    problems: [...found.problems.map(onItsRow), ...problems, ...checkGrid(grid, placeOf)].sort(
      (a, b) => a.line - b.line || a.column - b.column,
    ),
  };
}

export function makeLevel(level: Level): string {
  // The name line is there even when empty: it invites a name, and keeps row-like notes apart from the grid.
  const fields = FIELDS.filter((field) => field === 'name' || level[field]).map((field) =>
    `${field}: ${oneLine(level[field])}`.trimEnd(),
  );
  const paragraphs = [level.grid.join('\n'), fields.join('\n'), level.notes, LEGEND.join('\n')];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** Sorts the text around the grid into fields, a title and notes. */
function readProse(lines: readonly TextLine[], firstRowNumber: number): Omit<Level, 'grid'> {
  const fields = { name: '', author: '', hint: '' };
  const legend = LEGEND.map((line) => oneLine(line).toLowerCase());
  const isLegend = (text: string): boolean => text.length > BOARD_CELLS && legend.includes(oneLine(text).toLowerCase());
  const notes = lines.filter(({ text }) => {
    const [, label, value = ''] = FIELD.exec(text) ?? [];
    const field = FIELDS.find((each) => each === label?.toLowerCase());
    if (!field || fields[field]) return !isLegend(text);
    fields[field] = oneLine(value);
    return false;
  });

  const isTitle = ({ number, text }: TextLine): boolean =>
    number < firstRowNumber && /[\p{L}\p{N}]/u.test(text) && !/^(sep=.?$|```)/i.test(text);
  const title = fields.name ? undefined : notes.find(isTitle);
  if (title) fields.name = oneLine(title.text).replace(/^[#/]+ ?/, '');

  const kept = notes.filter((line) => line !== title).map(({ text }) => text);
  return { ...fields, notes: kept.slice(kept.findIndex(Boolean), kept.findLastIndex(Boolean) + 1).join('\n') };
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
