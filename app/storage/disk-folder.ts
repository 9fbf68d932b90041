import { mkdirSync, readdirSync, readFileSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '../text/catalogue.ts';
import { makeFolder, renameWithRetry, writeAtomically } from './atomic-writes.ts';
import { errorCode } from './file-errors.ts';
import { type FileInfo, type Folder, isPlainName } from './folder.ts';

/** How a file is named until atomically has written all of it, and a folder until it has all its files. */
const UNFINISHED = /\.tmp-\d{10}[\da-f]{6}$|^\.unfinished-[\da-f-]{36}$/;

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

  /** With the time of birth, since a new folder is often given the number of the one just deleted. */
  identity(): string | null {
    try {
      const { ino, birthtimeNs } = statSync(this.path, { bigint: true });
      return `${ino} ${birthtimeNs}`;
    } catch {
      return null;
    }
  }

  fileNames(): string[] {
    return this.names(false);
  }

  folderNames(): string[] {
    return this.names(true);
  }

  subfolder(name: string): DiskFolder {
    return new DiskFolder(this.pathOf(name), this.moveToTrash);
  }

  info(name: string): FileInfo | undefined {
    const stats = ifThere(() => statSync(this.pathOf(name)));
    return stats && { size: stats.size, stamp: `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
  }

  read(name: string): Uint8Array | undefined {
    return ifThere(() => readFileSync(this.pathOf(name)));
  }

  write(name: string, content: string | Uint8Array): void {
    try {
      writeAtomically(this.pathOf(name), content);
    } catch (error) {
      this.removeTemporaryFiles();
      throw error;
    }
  }

  addFolder(name: string, files: ReadonlyMap<string, Uint8Array>): void {
    makeFolder(this.path);
    // Hidden until it is whole. Waiting for the disk after each of a thousand files would freeze the window.
    const unfinished = this.subfolder(`.unfinished-${crypto.randomUUID()}`);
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
        if (UNFINISHED.test(each)) rmSync(this.pathOf(each), { recursive: true });
      }
    } catch {
      // They do no harm, and a read-only folder must still be read.
    }
  }

  rename(name: string, newName: string): void {
    renameWithRetry(this.pathOf(name), this.pathOf(newName));
  }

  trash(name: string): Promise<void> {
    return this.moveToTrash(this.pathOf(name));
  }

  private names(ofFolders: boolean): string[] {
    const entries = ifThere(() => readdirSync(this.path, { withFileTypes: true })) ?? [];
    return entries
      .filter((entry) => {
        const target = entry.isSymbolicLink() ? this.targetOf(entry.name) : entry;
        // A broken link counts as a file, so that reading it tells the player.
        return isPlainName(entry.name) && (ofFolders ? target?.isDirectory() : (target?.isFile() ?? true));
      })
      .map(({ name }) => name);
  }

  private targetOf(link: string): Stats | undefined {
    try {
      return statSync(join(this.path, link));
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
