import { basename, dirname, join } from 'node:path';
import { DiskFolder } from '../storage/disk-folder.ts';
import { isHiddenName } from '../storage/file-names.ts';

/** Windows' shells leave `*` and `?` to the program. As in other shells, a pattern that matches nothing stays as it is. */
export function expandWildcards(path: string): string[] {
  const [folder, pattern] = [dirname(path), basename(path)];
  if (process.platform !== 'win32' || !/[*?]/.test(pattern)) return [path];
  const source = pattern
    .replace(/[$()+.[\]^{|}]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  const wanted = new RegExp(`^${source}$`, 'iu');
  const matches = namesIn(new DiskFolder(folder)).filter((name) => wanted.test(name) && !isHiddenName(name));
  matches.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return matches.length > 0 ? matches.map((name) => join(folder, name)) : [path];
}

function namesIn(folder: DiskFolder): string[] {
  try {
    return [...folder.fileNames(), ...folder.folderNames()];
  } catch {
    // Reading the path meets the same error, and reports it.
    return [];
  }
}
