import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { holdsGrid, type ParsedLevel } from '../game/formats/level-text.ts';
import { isTextFile, levelNumberOf, MAX_PACK_LEVELS, orderPack } from '../game/formats/pack-order.ts';
import { type Problem, problem } from '../game/formats/problem.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { unreadable } from './file-errors.ts';
import { parseLevelFile, tooLarge } from './level-bytes.ts';

export interface LevelFile extends ParsedLevel {
  readonly file: string;
}

/** Reads a level file, or each level of a pack's folder. Whatever goes wrong comes back as a problem. */
export async function* readLevels(path: string): AsyncGenerator<LevelFile> {
  const isFolder = await stat(path).then(
    (info) => info.isDirectory(),
    () => false,
  );
  if (isFolder) yield* readPack(path);
  else yield await readLevelFile(path);
}

export async function readLevelFile(file: string): Promise<LevelFile> {
  try {
    const info = await stat(file);
    if (!info.isFile()) return refused(file, problem('unreadable', 'This is not a file. Name one level file.'));
    if (info.size > MAX_LEVEL_BYTES) return refused(file, tooLarge());
    return { file, ...parseLevelFile(await readFile(file)) };
  } catch (error) {
    return refused(file, unreadable(error));
  }
}

async function* readPack(folder: string): AsyncGenerator<LevelFile> {
  let fileNames: string[];
  try {
    fileNames = await readdir(folder);
  } catch (error) {
    return yield refused(folder, unreadable(error));
  }

  const others = fileNames.filter((fileName) => levelNumberOf(fileName) === null && isTextFile(fileName));
  const withGrids = new Set<string>();
  for (const fileName of others) if (holdsGrid(await readLevelFile(join(folder, fileName)))) withGrids.add(fileName);

  const entries = orderPack(fileNames, (fileName) => withGrids.has(fileName));
  if (entries.length === 0) {
    yield refused(
      folder,
      problem('empty-pack', 'This folder has no levels. Name them level1.txt, level2.txt and so on.'),
    );
  } else if (entries.length > MAX_PACK_LEVELS) {
    const message = `This folder has ${entries.length} levels, and a pack's limit is ${MAX_PACK_LEVELS}. Split it up.`;
    yield refused(folder, problem('too-many-levels', message));
  } else {
    for (const { fileName, number, problems } of entries) {
      const file = join(folder, fileName);
      const read = number === null ? { file, level: null, problems: [] } : await readLevelFile(file);
      yield { ...read, problems: [...problems, ...read.problems] };
    }
  }
}

function refused(file: string, cause: Problem): LevelFile {
  return { file, level: null, problems: [cause] };
}
