import crc32 from 'crc-32';
import { strFromU8, strToU8 } from 'fflate';
import { type FileInfo, type Folder, isPlainName } from '../../app/storage/folder.ts';
import type { Shelf } from './shelf.ts';

/** One character to a byte, so that a file in any encoding comes back as it was. */
const AS_BYTES = true;

/** A folder whose files lie on a shelf, each under its path. */
export class ShelfFolder implements Folder {
  constructor(
    private readonly shelf: Shelf,
    private readonly path: string,
  ) {}

  /** A folder of these text files that lasts as long as the page. */
  static holding(path: string, files: Readonly<Record<string, string>>): ShelfFolder {
    const folder = new ShelfFolder(new Map(), path);
    for (const [name, text] of Object.entries(files)) folder.write(name, text);
    return folder;
  }

  pathOf(name: string): string {
    if (!isPlainName(name)) throw new RangeError(`"${name}" is not a plain file name`);
    return `${this.path}/${name}`;
  }

  fileNames(): string[] {
    return this.pathsInside().filter((path) => !path.includes('/'));
  }

  folderNames(): string[] {
    return [...new Set(this.pathsInside().flatMap((path) => path.match(/^[^/]+(?=\/)/) ?? []))];
  }

  subfolder(name: string): ShelfFolder {
    return new ShelfFolder(this.shelf, this.pathOf(name));
  }

  info(name: string): FileInfo | undefined {
    const stored = this.shelf.get(this.pathOf(name));
    return stored === undefined ? undefined : { size: stored.length, stamp: `${stored.length} ${crc32.bstr(stored)}` };
  }

  read(name: string): Uint8Array | undefined {
    const stored = this.shelf.get(this.pathOf(name));
    return stored === undefined ? undefined : strToU8(stored, AS_BYTES);
  }

  write(name: string, content: string | Uint8Array): void {
    this.shelf.set(this.pathOf(name), strFromU8(typeof content === 'string' ? strToU8(content) : content, AS_BYTES));
  }

  addFolder(name: string, files: ReadonlyMap<string, Uint8Array>): void {
    const folder = this.subfolder(name);
    try {
      for (const [fileName, bytes] of files) folder.write(fileName, bytes);
    } catch (error) {
      for (const fileName of folder.fileNames()) this.shelf.delete(folder.pathOf(fileName));
      throw error;
    }
  }

  /** A write here is one step, and so leaves none. */
  removeLeftovers(): void {}

  rename(name: string, newName: string): void {
    const bytes = this.read(name);
    if (!bytes) throw new RangeError(`${name} is gone`);
    this.write(newName, bytes);
    this.shelf.delete(this.pathOf(name));
  }

  /** A browser has no trash, so the file is gone for good. */
  async trash(name: string): Promise<void> {
    this.shelf.delete(this.pathOf(name));
  }

  private pathsInside(): string[] {
    const prefix = `${this.path}/`;
    return [...this.shelf.keys()].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }
}
