import { t } from '../../text/catalogue.ts';
import { type Level, SYMBOLS } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { type World, worldNamed } from '../worlds.ts';
import { checkGrid } from './check-grid.ts';
import { fieldPattern, oneLine, plainLines } from './fields.ts';
import { isLegendLine, legendLines } from './legend.ts';
import { FIELD } from './line-kinds.ts';
import { makeNeedsLine, readNeeds } from './needs-line.ts';
import { type Problem, problem } from './problem.ts';
import { readGrid } from './read-grid.ts';
import { makeRuleLines, readRuleLines } from './rule-lines.ts';
import { nextLevelIn } from './several-levels.ts';
import { MAX_SEARCHED_LINES, type TextLine } from './source-lines.ts';
import { readSheet, type Sheet } from './wrapping.ts';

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

/** Whether a text that could be anything, such as a read-me, was meant as a level. A rule and a few dots are none. */
export function holdsGrid({ level }: ParsedLevel): boolean {
  const rows = level?.grid.filter((row) => row !== SYMBOLS.air.repeat(BOARD_CELLS)) ?? [];
  const telling = [SYMBOLS.start, SYMBOLS.key, SYMBOLS.door, SYMBOLS.ladder];
  return rows.length > 1 && telling.filter((symbol) => rows.some((row) => row.includes(symbol))).length > 1;
}

/** For an editor, which must keep even what is wrong: `written` is as `ReadGrid` has it. */
type ReadLevel = ParsedLevel & { readonly written: readonly string[] };

/** Of several levels it reads the first, and keeps the others as its notes. */
export function readLevel(text: string): ReadLevel {
  const lines = plainLines(text);
  if (lines.at(-1) === '') lines.pop();
  const sheet = readSheet(lines);
  const next = nextLevelIn(sheet);
  if (!next) return levelOn(sheet, text);

  const { level, problems, written } = levelOn(readSheet(lines.slice(0, next.after)), text);
  const others = lines.slice(next.after).filter((line) => !isLegend(line));
  const message = t('problem.several-levels', { line: next.line });
  return {
    level: level && { ...level, notes: withoutEmptyEnds([level.notes, ...others]) },
    problems: [...problems, problem('several-levels', message, { line: next.line, column: 1 })],
    written,
  };
}

function levelOn({ lines, rest, rules, found }: Sheet, text: string): ReadLevel {
  if (!found) {
    const values = { legend: legendLines(rules).join('   '), searched: rest.length > 0 ? MAX_SEARCHED_LINES : 0 };
    const cause = text.trim()
      ? problem('no-grid', t('problem.no-grid', values))
      : problem('empty-file', t('problem.empty-file', values));
    return { level: null, problems: [cause], written: [] };
  }

  const { grid, written, locationOf, problems } = readGrid(found.rows, rules);
  const rows = new Set(found.rows);
  const others = [...lines.filter((line) => !rows.has(line)), ...rest];
  const { ruleLines, used, problems: lineProblems } = readRuleLines(others, grid);
  const { needs, rest: proseLines, problems: needsProblems } = readNeeds(others.filter((line) => !used.has(line)));
  const prose = readProse(proseLines, found.rows[0]?.number ?? 0);
  const onItsRow = (each: Problem): Problem => {
    const row = found.rows.findIndex(({ number }) => number === each.line);
    return row < 0 ? each : { ...each, cell: { column: 0, row } };
  };
  return {
    level: { grid, ...ruleLines, ...prose, ...(needs.length > 0 && { needs }) },
    written,
    problems: [
      ...found.problems.map(onItsRow),
      ...problems,
      ...lineProblems,
      ...needsProblems,
      ...checkGrid(grid, locationOf),
    ].sort((a, b) => a.line - b.line || a.column - b.column),
  };
}

export function makeLevel(level: Level): string {
  // The name line is there even when empty: it invites a name, and keeps row-like notes apart from the grid.
  const fields = FIELDS.filter((field) => field === 'name' || level[field]).map((field) =>
    `${field}: ${oneLine(level[field])}`.trimEnd(),
  );
  if (level.world) fields.push(`world: ${level.world}`);
  fields.push(...makeRuleLines(level));
  if (level.needs?.length) fields.push(makeNeedsLine(level.needs));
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
    if (!field || fields[field]) return !isLegend(text);
    fields[field] = oneLine(value);
    return false;
  });

  const isTitle = ({ number, text, isAside }: TextLine): boolean =>
    number < firstRowNumber && !isAside && /[\p{L}\p{N}]/u.test(text) && !/^sep=.?$/i.test(text);
  const title = fields.name ? undefined : notes.find(isTitle);
  if (title) fields.name = oneLine(title.text).replace(/^[#/]+ ?/, '');

  const kept = notes.filter((line) => line !== title).map(({ text }) => text);
  return { ...fields, ...own, notes: withoutEmptyEnds(kept) };
}

function isLegend(text: string): boolean {
  return text.length > BOARD_CELLS && isLegendLine(oneLine(text));
}

function withoutEmptyEnds(lines: readonly string[]): string {
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join('\n');
}
