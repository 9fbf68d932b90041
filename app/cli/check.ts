import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { kindOf } from '../game/elements/table.ts';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import { PACK_FILE } from '../game/formats/pack-text.ts';
import type { Problem } from '../game/formats/problem.ts';
import { type IdeaId, nameOfIdea, unmetNeeds } from '../game/ideas/table.ts';
import { cellsWith, type Level, SYMBOLS } from '../game/level.ts';
import { graphOfFiles } from '../game/pack.ts';
import type { Edit } from '../solver/candidate-edits.ts';
import { checkLevel, type Figures, type LevelCheck } from '../solver/check-level.ts';
import { ideasNeeded } from '../solver/ideas.ts';
import type { Figure } from '../solver/limits.ts';
import { suggestionsFor } from '../solver/suggestions.ts';
import { DiskFolder } from '../storage/disk-folder.ts';
import { watchFolders } from '../storage/folder-watcher.ts';
import { type LevelFile, readLevels } from '../storage/level-files.ts';
import { readPackFile } from '../storage/pack-file.ts';
import { t } from '../text/catalogue.ts';
import { describeTicks, EXIT_BAD_FILE, say, sayJson, sayProblems } from './output.ts';
import { type Judged, judgeFile, judgeLevels, sayVerdict, verdictFields } from './verdicts.ts';

interface CheckOptions {
  readonly json?: boolean;
  readonly watch?: boolean;
  readonly suggest?: boolean;
  readonly ideas?: boolean;
}

type Checked = LevelCheck & { readonly suggestions?: readonly Edit[]; readonly ideas?: Figure<readonly IdeaId[]> };

const NO_FIGURES = { parTicks: null, slackTicks: null, gemParTicks: null, changes: null, fair: null, unproven: [] };

export async function check(paths: readonly string[], options: CheckOptions): Promise<void> {
  for (const path of paths) sayProblems(join(path, PACK_FILE), await packFileProblems(path), process.stderr);
  if (options.watch) return keepChecking(paths, options);
  for await (const judged of judgeLevels(paths, (level) => checked(level, options))) report(judged, options);
}

async function packFileProblems(folder: string): Promise<readonly Problem[]> {
  const { paths = [], problems = [] } = readPackFile(new DiskFolder(folder)) ?? {};
  if (paths.length === 0) return problems;
  const files = [];
  for await (const read of readLevels(folder)) files.push({ ...read, number: levelNumberOf(basename(read.file)) });
  return [...problems, ...graphOfFiles(paths, files).problems].sort((a, b) => a.line - b.line);
}

function checked(level: Level, { suggest, ideas }: CheckOptions): Checked {
  const result = checkLevel(level);
  return {
    ...result,
    suggestions: suggest ? suggestionsFor(level, result) : undefined,
    ideas: ideas || level.needs ? ideasNeeded(level) : undefined,
  };
}

function report(judged: Judged<Checked>, { json, suggest, ideas }: CheckOptions): void {
  const { file, level, problems, result } = judged;
  const unmet = level && result?.ideas?.value ? unmetNeeds(level, result.ideas.value) : null;
  if (unmet?.length) process.exitCode = EXIT_BAD_FILE;
  if (json) {
    const [name, grid, rules] = [level?.name ?? '', level?.grid ?? null, level && (level.rules ?? 1)];
    const { parTicks, slackTicks, gemParTicks, changes, fair, unproven } = result ?? NO_FIGURES;
    const figures = { parTicks, slackTicks, rules, gems: level && gemsIn(level), gemParTicks, changes, fair };
    const suggestions = suggest ? (result?.suggestions ?? []) : undefined;
    const needed = { ...(ideas && { ideas: result?.ideas?.value ?? null }), unmetNeeds: level?.needs && unmet };
    const doubts = { unproven: [...unproven, ...(result?.ideas?.isProven === false ? ['ideas'] : [])] };
    sayJson({ file, name, grid, problems, ...verdictFields(result), ...figures, ...doubts, ...needed, suggestions });
  } else {
    sayProblems(file, problems);
    sayVerdict(judged, level && result ? describeFigures(level, result) : '');
    if (ideas && result?.ideas) sayIdeas(result.ideas);
    if (level?.needs && result?.verdict === 'beatable') sayNeeds(unmet, result.ideas?.isProven === true);
    if (result?.verdict === 'unbeatable' && result.suggestions) saySuggestions(result.suggestions);
  }
}

function sayIdeas({ value, isProven }: Figure<readonly IdeaId[]>): void {
  if (value?.length === 0) say('  It needs none of the known ideas.');
  for (const id of value ?? []) say(`  ${isProven ? 'Needs' : 'May need'} ${id} (${nameOfIdea(id)})`);
  if (!value && !isProven) say('  The search for its ideas ran out of budget.');
}

function sayNeeds(unmet: readonly IdeaId[] | null, isProven: boolean): void {
  for (const id of unmet ?? [])
    say(`  Does not need ${id} (${nameOfIdea(id)}), though its "needs:" line says so`, 'red');
  if (unmet?.length) return;
  if (!isProven) say('  Its "needs:" line is not proven: the search ran out of budget.', 'yellow');
  else if (!unmet) say('  Its "needs:" line cannot be checked, because every win takes a pickup.', 'yellow');
}

function saySuggestions(edits: readonly Edit[]): void {
  if (edits.length === 0) say('  No edit of one cell was found that makes it beatable.');
  for (const { column, row, symbol } of edits) {
    say(`  Beatable with ${symbol} (${t(kindOf(symbol).name)}) at row ${row + 1}, column ${column + 1}`);
  }
}

function gemsIn({ grid }: Level): number {
  return cellsWith(grid, SYMBOLS.gem).length;
}

function describeFigures(level: Level, check: LevelCheck): string {
  const { parTicks, slackTicks, gemParTicks, changes, fair, unproven } = check;
  const bound = (figure: keyof Figures, words: string): string => (unproven.includes(figure) ? `${words} ` : '');
  const withGems =
    gemParTicks === null
      ? `${unproven.includes('gemParTicks') ? 'no route found' : 'no route'} with every gem`
      : `${bound('gemParTicks', 'at most')}${describeTicks(gemParTicks)} with every gem`;
  const parts = [
    `par ${bound('parTicks', 'at most')}${describeTicks(parTicks ?? 0)}`,
    `slack ${bound('slackTicks', 'at least')}${slackTicks}`,
    level.rules &&
      changes !== null &&
      `${bound('changes', 'at most')}${changes} ${changes === 1 ? 'change' : 'changes'}`,
    level.rules && fair === false && 'not fair',
    gemsIn(level) > 0 && withGems,
  ];
  return `, ${parts.filter(Boolean).join(', ')}`;
}

/** Reports every level once, and then each one that reads differently from the time before. */
function keepChecking(paths: readonly string[], options: CheckOptions): void {
  let known = new Map<string, string>();
  const checkChanged = async (): Promise<void> => {
    const files: LevelFile[] = [];
    for (const path of paths) for await (const read of readLevels(path)) files.push(read);
    const now = new Map(files.map((read) => [read.file, JSON.stringify(read)]));
    for (const file of known.keys()) if (!now.has(file)) say(`${file}: gone`, undefined, process.stderr);
    for (const read of files)
      if (known.get(read.file) !== now.get(read.file))
        report(
          judgeFile(read, (level) => checked(level, options)),
          options,
        );
    known = now;
  };

  // A path that is not there yet may turn out to be either a file or a folder.
  const folders = paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isDirectory() ? [path] : [dirname(path), ...(stats ? [] : [path])];
  });
  let checking = Promise.resolve();
  watchFolders(folders, () => {
    checking = checking.then(checkChanged);
  });
  say('Watching for changes. Ctrl+C stops.', undefined, process.stderr);
}
