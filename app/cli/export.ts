import { closeSync, existsSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { PACK_FILE, parsePackText } from '../game/formats/pack-text.ts';
import { hasError, type Problem, problem } from '../game/formats/problem.ts';
import type { Pack, PackFile } from '../game/pack.ts';
import { makeGameZip } from '../host/export-game.ts';
import { verdictOf } from '../solver/check-level.ts';
import { barsPublishing } from '../solver/verdict.ts';
import { makeRoomFor } from '../storage/atomic-writes.ts';
import { DiskFolder } from '../storage/disk-folder.ts';
import { explainFileError } from '../storage/file-errors.ts';
import type { LocatedPack } from '../storage/library.ts';
import { readPackFile } from '../storage/pack-file.ts';
import { PackReader } from '../storage/pack-reader.ts';
import { EXIT_BAD_FILE, say, sayJson, sayProblems, withProgress } from './output.ts';

type FileProblem = Problem & { readonly file: string };

const PAGE_FOLDER = new URL('../renderer/', import.meta.url);

export async function exportAsGame(
  folder: string,
  { out, json }: { out: string; json?: boolean },
  command: Command,
): Promise<void> {
  if (!/\.zip$/i.test(out)) command.error(`error: --out names the zip to write, so it ends in .zip: ${out}`);

  const located = locate(folder);
  const { pack } = located;
  const problems: FileProblem[] = existsSync(out)
    ? [{ file: out, ...problem('not-saved', 'This file is already there. Choose another name, or remove it.') }]
    : problemsOf(folder, pack);
  if (!hasError(problems)) {
    const zip = await makeGameZip(located, (path) => readFile(new URL(path, PAGE_FOLDER)));
    try {
      writeNewFile(out, zip);
    } catch (error) {
      problems.push({ file: out, ...problem('not-saved', `It could not be saved: ${explainFileError(error)}.`) });
    }
  }

  const isSaved = !hasError(problems);
  if (!isSaved) process.exitCode = EXIT_BAD_FILE;
  if (json) return sayJson({ file: folder, out: isSaved ? out : null, levels: pack.files.length, problems });
  for (const each of problems) sayProblems(each.file, [each], process.stderr);
  if (isSaved) say(`${folder}: exported as ${out}`, 'green');
  else say(`${folder}: not exported`, 'red', process.stderr);
}

function locate(path: string): LocatedPack {
  const own = new DiskFolder(path);
  const text = readPackFile(own) ?? parsePackText('');
  const location = { ...text, name: text.title || basename(resolve(path)), text, own };
  return { location, pack: new PackReader().read(location) };
}

function problemsOf(folder: string, pack: Pack): FileProblem[] {
  const at = (file: string, problems: readonly Problem[]): FileProblem[] => problems.map((each) => ({ file, ...each }));
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    return at(folder, [problem('unreadable', 'There is no such folder. Name the folder that holds the levels.')]);
  }
  if (pack.problem) return at(folder, [problem('unreadable', pack.problem)]);
  if (pack.files.length === 0) {
    return at(folder, [
      problem('empty-pack', 'This folder has no levels. Name them level1.txt, level2.txt and so on.'),
    ]);
  }
  return [
    ...at(join(folder, PACK_FILE), pack.textProblems),
    ...pack.files.flatMap((file) => at(join(folder, file.fileName), [...file.problems, ...verdictProblems(file)])),
  ];
}

function verdictProblems({ fileName, level, problems }: PackFile): Problem[] {
  if (!level || hasError(problems)) return [];
  const { verdict, message } = withProgress(`Solving ${fileName}`, () => verdictOf(level));
  if (verdict === 'beatable') return [];
  const title = level.name ? `${fileName} (${level.name})` : fileName;
  return [problem(barsPublishing(verdict) ? 'unwinnable' : 'unproven', `${title}: ${verdict}: ${message}`)];
}

/** It throws if the file is there, and leaves no part of one behind. */
function writeNewFile(path: string, bytes: Uint8Array): void {
  makeRoomFor(path);
  closeSync(openSync(path, 'wx'));
  try {
    writeFileSync(path, bytes);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}
