import {
  type Dirent,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { t } from '../text/catalogue.ts';
import { makeFolder, renameWithRetry, temporaryName, writeAtomically } from './atomic-writes.ts';
import { errorCode } from './file-errors.ts';
import { isTemporaryName } from './file-names.ts';
import { type FileInfo, type Folder, isPlainName, type WriteOptions } from './folder.ts';
import { isUtf8Path, nameFromBytes, osPath } from './os-paths.ts';

type EntryKind = 'file' | 'folder' | 'unusable';

export class DiskFolder implements Folder {
  constructor(
    readonly path: string,
    private readonly moveToTrash: (path: string) => Promise<void> = () =>
      Promise.reject(new Error(t('cause.no-trash'))),
  ) {}

  pathOf(name: string): string {
    if (!isPlainName(name)) throw new RangeError(`"${name}" is not a plain file name`);
    return join(this.path, name);
  }

  /** The inode and its creation time, since a new folder often gets the inode of one that was just deleted. */
  identity(): string | null {
    try {
      const { ino, birthtimeNs } = statSync(osPath(this.path), { bigint: true });
      return `${ino} ${birthtimeNs}`;
    } catch {
      return null;
    }
  }

  fileNames(): string[] {
    return this.namesOf('file');
  }

  folderNames(): string[] {
    return this.namesOf('folder');
  }

  unusableNames(): string[] {
    return this.namesOf('unusable');
  }

  subfolder(name: string): DiskFolder {
    return new DiskFolder(this.pathOf(name), this.moveToTrash);
  }

  info(name: string): FileInfo | undefined {
    const stats = ifThere(() => statSync(osPath(this.pathOf(name))));
    return stats && { size: stats.size, stamp: `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
  }

  read(name: string): Uint8Array | undefined {
    return ifThere(() => readFileSync(osPath(this.pathOf(name))));
  }

  write(name: string, content: string | Uint8Array, options?: WriteOptions): void {
    try {
      writeAtomically(this.pathOf(name), content, options);
    } catch (error) {
      this.removeTemporaryFiles();
      throw error;
    }
  }

  addFolder(name: string, files: ReadonlyMap<string, Uint8Array>): void {
    makeFolder(this.path);
    // The folder is hidden until it is complete. Waiting for the disk after each of a thousand files would freeze the window.
    const unfinished = this.subfolder(temporaryName());
    mkdirSync(unfinished.path);
    try {
      for (const [fileName, bytes] of files) writeFileSync(unfinished.pathOf(fileName), bytes, { flag: 'wx' });
      renameWithRetry(unfinished.path, this.pathOf(name));
    } finally {
      rmSync(unfinished.path, { recursive: true, force: true });
    }
  }

  removeTemporaryFiles(): void {
    try {
      for (const each of readdirSync(this.path)) {
        if (isTemporaryName(each)) rmSync(this.pathOf(each), { recursive: true });
      }
    } catch {
      // They do no harm, and a read-only folder must still be read.
    }
  }

  rename(name: string, newName: string): void {
    renameWithRetry(this.pathOf(name), this.pathOf(newName));
  }

  async trash(name: string): Promise<void> {
    if (!isUtf8Path(this.pathOf(name))) throw new RangeError(t('cause.name-not-utf-8'));
    return this.moveToTrash(this.pathOf(name));
  }

  private namesOf(wanted: EntryKind): string[] {
    const entries = ifThere(() => readdirSync(osPath(this.path), { withFileTypes: true, encoding: 'buffer' })) ?? [];
    return entries.flatMap((entry) => {
      const name = nameFromBytes(entry.name);
      return this.kindOf(name, entry) === wanted ? name : [];
    });
  }

  private kindOf(name: string, entry: Dirent<Buffer>): EntryKind {
    if (!isPlainName(name)) return 'unusable';
    const target = entry.isSymbolicLink() ? this.targetOf(name) : entry;
    // A broken link counts as a file, so that reading it tells the player.
    if (!target || target.isFile()) return 'file';
    return target.isDirectory() ? 'folder' : 'unusable';
  }

  private targetOf(link: string): Stats | undefined {
    try {
      return statSync(osPath(join(this.path, link)));
    } catch {
      return undefined;
    }
  }
}

function ifThere<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}
