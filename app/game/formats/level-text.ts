import { t } from '../../text/catalogue.ts';
import type { Level } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { type World, worldNamed } from '../worlds.ts';
import { checkGrid } from './check-grid.ts';
import { fieldPattern, oneLine } from './fields.ts';
import { findRows } from './find-rows.ts';
import { isLegendLine, legendLines } from './legend.ts';
import { FIELD, withKinds } from './line-kinds.ts';
import { type Problem, problem } from './problem.ts';
import { readGrid } from './read-grid.ts';
import { makeRuleLines, readRuleLines, rulesOf } from './rule-lines.ts';
import { MAX_SEARCHED_LINES, splitLines, type TextLine, underRules } from './source-lines.ts';

export interface ParsedLevel {
  /** Null when the file holds no grid. A level can be played only if none of its problems is an error. */
  readonly level: Level | null;
  readonly problems: readonly Problem[];
}

/** A field only if it names a world: otherwise it is the author's own note. */
const WORLD_LINE = fieldPattern('world');
const FIELDS = ['name', 'author', 'hint'] as const;

export function parseLevel(text: string): ParsedLevel {
  const { level, problems } = readLevel(text);
  return { level, problems };
}

/** For an editor, which must keep even what is wrong: `written` is as `ReadGrid` has it. */
export function readLevel(text: string): ParsedLevel & { readonly written: readonly string[] } {
  const { searched, rest } = splitLines(text);
  const rules = rulesOf([...searched, ...rest]);
  const lines = withKinds(searched.map((line) => underRules(line, rules)));
  const found = findRows(lines);
  if (!found) {
    const values = { legend: legendLines(rules).join('   '), searched: rest.length > 0 ? MAX_SEARCHED_LINES : 0 };
    const cause = text.trim()
      ? problem('no-grid', t('problem.no-grid', values))
      : problem('empty-file', t('problem.empty-file', values));
    return { level: null, problems: [cause], written: [] };
  }

  const { grid, written, placeOf, problems } = readGrid(found.rows, rules);
  const rows = new Set(found.rows);
  const others = [...lines.filter((line) => !rows.has(line)), ...rest];
  const { ruleLines, used, problems: lineProblems } = readRuleLines(others, grid);
  const prose = readProse(
    others.filter((line) => !used.has(line)),
    found.rows[0]?.number ?? 0,
  );
  const onItsRow = (each: Problem): Problem => {
    const row = found.rows.findIndex(({ number }) => number === each.line);
    return row < 0 ? each : { ...each, cell: { column: 0, row } };
  };
  return {
    level: { grid, ...ruleLines, ...prose },
    written,
    problems: [...found.problems.map(onItsRow), ...problems, ...lineProblems, ...checkGrid(grid, placeOf)].sort(
      (a, b) => a.line - b.line || a.column - b.column,
    ),
  };
}

export function makeLevel(level: Level): string {
  // The name line is there even when empty: it invites a name, and keeps row-like notes apart from the grid.
  const fields = FIELDS.filter((field) => field === 'name' || level[field]).map((field) =>
    `${field}: ${oneLine(level[field])}`.trimEnd(),
  );
  if (level.world) fields.push(`world: ${level.world}`);
  fields.push(...makeRuleLines(level));
  const paragraphs = [level.grid.join('\n'), fields.join('\n'), level.notes, legendLines(level.rules ?? 1).join('\n')];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** Sorts the text around the grid into fields, a title and notes. */
function readProse(lines: readonly TextLine[], firstRowNumber: number): Omit<Level, 'grid'> {
  const fields = { name: '', author: '', hint: '' };
  const own: { world?: World } = {};
  const notes = lines.filter(({ text }) => {
    const world = own.world ? undefined : worldNamed(WORLD_LINE.exec(text)?.[2] ?? '');
    if (world) own.world = world;
    if (world) return false;
    const [, label, value = ''] = FIELD.exec(text) ?? [];
    const field = FIELDS.find((each) => each === label?.toLowerCase());
    if (!field || fields[field]) return !(text.length > BOARD_CELLS && isLegendLine(oneLine(text)));
    fields[field] = oneLine(value);
    return false;
  });

  const isTitle = ({ number, text }: TextLine): boolean =>
    number < firstRowNumber && /[\p{L}\p{N}]/u.test(text) && !/^(sep=.?$|```)/i.test(text);
  const title = fields.name ? undefined : notes.find(isTitle);
  if (title) fields.name = oneLine(title.text).replace(/^[#/]+ ?/, '');

  const kept = notes.filter((line) => line !== title).map(({ text }) => text);
  return { ...fields, ...own, notes: kept.slice(kept.findIndex(Boolean), kept.findLastIndex(Boolean) + 1).join('\n') };
}
