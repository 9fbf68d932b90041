import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACK_FILE } from '../game/formats/pack-text.ts';
import { cellsWith, type Level, SYMBOLS } from '../game/level.ts';
import { checkLevel, type Figures, type LevelCheck } from '../solver/check-level.ts';
import { DiskFolder } from '../storage/disk-folder.ts';
import { watchFolders } from '../storage/folder-watcher.ts';
import { type LevelFile, readLevels } from '../storage/level-files.ts';
import { readPackFile } from '../storage/pack-file.ts';
import { describeTicks, say, sayJson, sayProblems } from './output.ts';
import { type Judged, judgeFile, judgeLevels, sayVerdict, verdictFields } from './verdicts.ts';

interface CheckOptions {
  readonly json?: boolean;
  readonly watch?: boolean;
}

const NO_FIGURES = { parTicks: null, slackTicks: null, gemParTicks: null, changes: null, fair: null, unproven: [] };

export async function check(paths: readonly string[], { json, watch }: CheckOptions): Promise<void> {
  for (const path of paths)
    sayProblems(join(path, PACK_FILE), readPackFile(new DiskFolder(path))?.problems ?? [], process.stderr);
  if (watch) return keepChecking(paths, json);
  for await (const judged of judgeLevels(paths, checkLevel)) report(judged, json);
}

function report(judged: Judged<LevelCheck>, json?: boolean): void {
  const { file, level, problems, result } = judged;
  if (json) {
    const [name, grid, rules] = [level?.name ?? '', level?.grid ?? null, level && (level.rules ?? 1)];
    const { parTicks, slackTicks, gemParTicks, changes, fair, unproven } = result ?? NO_FIGURES;
    const figures = { parTicks, slackTicks, rules, gems: level && gemsIn(level), gemParTicks, changes, fair, unproven };
    sayJson({ file, name, grid, problems, ...verdictFields(result), ...figures });
  } else {
    sayProblems(file, problems);
    sayVerdict(judged, level && result ? describeFigures(level, result) : '');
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
function keepChecking(paths: readonly string[], json?: boolean): void {
  let known = new Map<string, string>();
  const checkChanged = async (): Promise<void> => {
    const files: LevelFile[] = [];
    for (const path of paths) for await (const read of readLevels(path)) files.push(read);
    const now = new Map(files.map((read) => [read.file, JSON.stringify(read)]));
    for (const file of known.keys()) if (!now.has(file)) say(`${file}: gone`, undefined, process.stderr);
    for (const read of files)
      if (known.get(read.file) !== now.get(read.file)) report(judgeFile(read, checkLevel), json);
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
