import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { Library } from '../../app/storage/library.ts';
import { board } from '../support/boards.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { scratchFolder } from './scratch.ts';

/** A level's text. Its name tells it from others, and `row` changes its grid. */
export const levelText = (name, row = 'XKD') => makeLevel({ ...board(row, '-----'), name });

export const namesIn = ({ files }) => files.map(({ level }) => level?.name);

/** A library of two shipped levels. The player's folder, `own`, is not there until something is put in it. */
export function scratchLibrary(files = {}) {
  const root = scratchFolder();
  const path = (name) => join(root, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  write('shipped/level1.txt', levelText('One'));
  write('shipped/level2.txt', levelText('Two', 'X..KD'));
  for (const [name, content] of Object.entries(files)) write(`own/${name}`, content);

  const trash = async (file) => renameSync(file, path(`trashed ${basename(file)}`));
  const library = new Library(new DiskFolder(path('shipped')), new DiskFolder(path('own'), trash), memoryProfile());
  /** Every file but the shipped ones and those that hold only an id, by its path from the root. */
  const contents = () =>
    Object.fromEntries(
      readdirSync(root, { recursive: true })
        .filter((name) => !name.startsWith('shipped') && statSync(path(name)).isFile())
        .map((name) => [name.replaceAll('\\', '/'), readFileSync(path(name), 'utf8')])
        .filter(([, text]) => !/^id: \S+\n$/.test(text)),
    );
  const packIn = (folder) => library.readPack(library.packInFolder(folder));
  return { library, packIn, path, write, contents };
}
