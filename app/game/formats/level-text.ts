import { type TextId, t } from '../../text/catalogue.ts';
import { type Level, type RulesVersion, SYMBOLS } from '../level.ts';
import { BOARD_CELLS } from '../rules.ts';
import { type World, worldNamed } from '../worlds.ts';
import { checkGrid } from './check-grid.ts';
import { fieldPattern, oneLine, plainLines } from './fields.ts';
import { isLegendLine, legendLines } from './legend.ts';
import { FIELD } from './line-kinds.ts';
import { nearMisses } from './near-misses.ts';
import { makeNeedsLine, readNeeds } from './needs-line.ts';
import { type Problem, type ProblemCode, problem } from './problem.ts';
import { readGrid } from './read-grid.ts';
import { makeRuleLines, readRuleLines } from './rule-lines.ts';
import { endingOf, nextLevelIn } from './several-levels.ts';
import { MAX_SEARCHED_LINES, type TextLine } from './source-lines.ts';
import { readSheet, type Sheet } from './wrapping.ts';

export interface ParsedLevel {
  /** Null when the file holds no grid. A level can be played only if none of its problems is an error. */
  readonly level: Level | null;
  readonly problems: readonly Problem[];
}

/** A field only if it names a world: otherwise it is the author's own note. */
const WORLD_LINE = fieldPattern('world');
const QUOTED = /^('.+'|"[^"]+"|‘.+’|[“„][^“”]+[“”]|«.+»)$/;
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
  if (lines.length > MAX_SEARCHED_LINES) {
    // The other lines can only be notes, and there may be a million of them.
    if (!readSheet(lines.slice(0, MAX_SEARCHED_LINES)).found) return withoutGrid(text, 1, MAX_SEARCHED_LINES);
    lines.length = Math.max(lines.findLastIndex((line) => line.trim() !== '') + 1, MAX_SEARCHED_LINES);
  }
  const sheet = readSheet(lines);
  const next = nextLevelIn(sheet, endingOf(lines));
  if (!next) return levelOn(sheet, text);

  const { level, problems, written } = levelOn(readSheet(lines.slice(0, next.after)), text, next.headerLines);
  const others = lines.slice(next.after).filter((line) => !isLegend(line));
  const warning = (code: ProblemCode, message: TextId, line: number | undefined): Problem[] =>
    line ? [problem(code, t(message, { line }), { line, column: 1 })] : [];
  return {
    level: level && { ...level, notes: withoutEmptyEnds([level.notes, ...others]) },
    problems: [
      ...problems,
      ...warning('ambiguous-heading', 'problem.may-be-either', next.doubtful),
      ...warning('several-levels', 'problem.several-levels', next.line),
    ],
    written,
  };
}

function withoutGrid(text: string, rules: RulesVersion, searched: number): ReadLevel {
  const values = { legend: legendLines(rules).join('   '), searched };
  const cause = text.trim()
    ? problem('no-grid', t('problem.no-grid', values))
    : problem('empty-file', t('problem.empty-file', values));
  return { level: null, problems: [cause], written: [] };
}

function levelOn({ lines, rest, rules, found }: Sheet, text: string, headerLines = 0): ReadLevel {
  if (!found) return withoutGrid(text, rules, 0);

  const { grid, written, locationOf, problems } = readGrid(found.rows, rules);
  const rows = new Set(found.rows);
  const others = [...lines.filter((line) => !rows.has(line)), ...rest];
  const { ruleLines, used, problems: lineProblems } = readRuleLines(others, grid);
  const { needs, rest: proseLines, problems: needsProblems } = readNeeds(others.filter((line) => !used.has(line)));
  const prose = readProse(proseLines, found.rows, headerLines);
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
      ...nearMisses(proseLines, ruleLines),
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
function readProse(lines: readonly TextLine[], rows: readonly TextLine[], headerLines: number): Omit<Level, 'grid'> {
  const [top, bottom] = [rows[0]?.number ?? 0, rows.at(-1)?.number ?? 0];
  const distance = ({ number }: TextLine): number => Math.max(top - number, number - bottom);
  const labelled = lines.flatMap((line) => {
    const [, label, value = ''] = FIELD.exec(line.text) ?? [];
    return label ? [{ line, label: label.toLowerCase(), value: oneLine(value) }] : [];
  });
  const read = new Set<TextLine | undefined>();
  // Of two, the one that is nearer the grid counts. The other may be about a whole collection.
  const field = (name: string): string => {
    const all = labelled.filter(({ label }) => label === name);
    const [nearest] = all.filter(({ value }) => value).sort((a, b) => distance(a.line) - distance(b.line));
    for (const each of all) if (each === nearest || !each.value) read.add(each.line);
    return nearest?.value ?? '';
  };
  const heading = (): string => {
    const title = titleAmong(lines.filter(({ number }) => number > headerLines && number < top));
    read.add(title?.line);
    return title?.name ?? '';
  };
  const fields = { name: field('name') || field('title') || heading(), author: field('author'), hint: field('hint') };

  const worldLine = lines.find(({ text }) => worldOn(text));
  const world = worldLine && worldOn(worldLine.text);
  read.add(worldLine);
  const notes = lines.filter((line) => !read.has(line) && !isLegend(line.text)).map(({ text }) => text);
  return { ...fields, ...(world && { world }), notes: withoutEmptyEnds(notes) };
}

/** A line in quotes, or else the first that says more than a number, without the marks of a comment. */
function titleAmong(lines: readonly TextLine[]): { line: TextLine; name: string } | undefined {
  const isOther = (text: string): boolean => FIELD.test(text) || !!worldOn(text) || isLegend(text);
  const titles = lines
    .filter(({ text, isAside }) => !isAside && /[\p{L}\p{N}]/u.test(text) && !/^sep=.?$/i.test(text) && !isOther(text))
    .map((line) => ({ line, name: oneLine(line.text).replace(/^[#/;]+ ?/, '') }));
  const quoted = titles.findLast(({ name }) => QUOTED.test(name));
  if (quoted) return { ...quoted, name: quoted.name.slice(1, -1).trim() };
  return titles.find(({ name }) => !/^(level )?\d+[.:)]?$/i.test(name)) ?? titles[0];
}

function worldOn(text: string): World | undefined {
  return worldNamed(WORLD_LINE.exec(text)?.[2] ?? '');
}

function isLegend(text: string): boolean {
  return text.length > BOARD_CELLS && isLegendLine(oneLine(text));
}

function withoutEmptyEnds(lines: readonly string[]): string {
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join('\n');
}
