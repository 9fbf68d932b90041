import crc32 from 'crc-32';
import { strToU8 } from 'fflate';
import { t } from '../text/catalogue.ts';
import { type FileInfo, type Folder, isPlainName } from './folder.ts';

/** Files by their paths: the part of a browser's storage that a folder needs, and that a Map has too. */
export interface Shelf {
  keys(): Iterable<string>;
  get(path: string): Uint8Array | undefined;
  set(path: string, bytes: Uint8Array): void;
  delete(path: string): void;
}

const stamps = new WeakMap<Uint8Array, string>();

/** A folder whose files lie on a shelf, each under its path. */
export class ShelfFolder implements Folder {
  constructor(
    private readonly shelf: Shelf,
    private readonly path: string,
  ) {}

  /** A folder of these text files, by their paths inside it, that lasts as long as the page. */
  static holding(path: string, files: Readonly<Record<string, string>>): ShelfFolder {
    const shelf = new Map(Object.entries(files).map(([inside, text]) => [`${path}/${inside}`, strToU8(text)]));
    return new ShelfFolder(shelf, path);
  }

  pathOf(name: string): string {
    if (!isPlainName(name)) throw new RangeError(`"${name}" is not a plain file name`);
    return `${this.path}/${name}`;
  }

  identity(): null {
    return null;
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
    const bytes = this.read(name);
    if (!bytes) return undefined;
    const stamp = stamps.get(bytes) ?? `${bytes.length} ${crc32.buf(bytes)}`;
    stamps.set(bytes, stamp);
    return { size: bytes.length, stamp };
  }

  read(name: string): Uint8Array | undefined {
    return this.shelf.get(this.pathOf(name));
  }

  write(name: string, content: string | Uint8Array): void {
    this.shelf.set(this.pathOf(name), typeof content === 'string' ? strToU8(content) : Uint8Array.from(content));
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
  clearLeftovers(): void {}

  rename(name: string, newName: string): void {
    const paths = this.pathsOf(name);
    if (paths.length === 0) throw new RangeError(t('cause.no-such-file'));
    for (const path of paths) {
      this.shelf.set(this.pathOf(newName) + path.slice(this.pathOf(name).length), this.shelf.get(path) as Uint8Array);
      this.shelf.delete(path);
    }
  }

  /** A browser has no trash, so it is gone for good. */
  async trash(name: string): Promise<void> {
    for (const path of this.pathsOf(name)) this.shelf.delete(path);
  }

  /** A file's path, or those of all the files in a subfolder. */
  private pathsOf(name: string): string[] {
    const path = this.pathOf(name);
    return this.read(name)
      ? [path]
      : this.subfolder(name)
          .pathsInside()
          .map((inside) => `${path}/${inside}`);
  }

  private pathsInside(): string[] {
    const prefix = `${this.path}/`;
    return [...this.shelf.keys()].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }
}
