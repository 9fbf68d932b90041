import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACK_FILE } from '../game/formats/pack-text.ts';
import { checkLevel, type LevelCheck } from '../solver/check-level.ts';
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

export async function check(paths: readonly string[], { json, watch }: CheckOptions): Promise<void> {
  for (const path of paths)
    sayProblems(join(path, PACK_FILE), readPackFile(new DiskFolder(path))?.problems ?? [], process.stderr);
  if (watch) return keepChecking(paths, json);
  for await (const judged of judgeLevels(paths, checkLevel)) report(judged, json);
}

function report(judged: Judged<LevelCheck>, json?: boolean): void {
  const { file, level, problems, result } = judged;
  const [parTicks, slackTicks] = [result?.parTicks ?? null, result?.slackTicks ?? null];
  if (json) {
    const grid = level?.grid ?? null;
    sayJson({ file, name: level?.name ?? '', grid, problems, ...verdictFields(result), parTicks, slackTicks });
  } else {
    sayProblems(file, problems);
    sayVerdict(judged, `, par ${describeTicks(parTicks ?? 0)}, slack ${slackTicks ?? 'unknown'}`);
  }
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
