import { utf8ToBytes } from '@noble/hashes/utils.js';
import crc32 from 'crc-32';
import { t } from '../text/catalogue.ts';
import { type FileInfo, type Folder, isPlainName } from './folder.ts';
import { type KeyValueStore, PathMap } from './key-value-store.ts';

const stamps = new WeakMap<Uint8Array, string>();

/** A folder in a key-value store, such as a browser's storage. Each file's key is its path. */
export class KeyValueFolder implements Folder {
  constructor(
    private readonly store: KeyValueStore,
    private readonly path: string,
  ) {}

  /** A folder in memory that holds these text files, by their paths inside it. */
  static holding(path: string, files: Readonly<Record<string, string>>): KeyValueFolder {
    const store = new PathMap(Object.entries(files).map(([inside, text]) => [`${path}/${inside}`, utf8ToBytes(text)]));
    return new KeyValueFolder(store, path);
  }

  pathOf(name: string): string {
    if (!isPlainName(name)) throw new RangeError(`"${name}" is not a plain file name`);
    return `${this.path}/${name}`;
  }

  identity(): null {
    return null;
  }

  fileNames(): string[] {
    return [...this.store.namesIn(this.path)].filter((name) => !name.endsWith('/'));
  }

  folderNames(): string[] {
    return [...this.store.namesIn(this.path)].flatMap((name) => (name.endsWith('/') ? name.slice(0, -1) : []));
  }

  unusableNames(): string[] {
    return [];
  }

  subfolder(name: string): KeyValueFolder {
    return new KeyValueFolder(this.store, this.pathOf(name));
  }

  info(name: string): FileInfo | undefined {
    const bytes = this.read(name);
    if (!bytes) return undefined;
    const stamp = stamps.get(bytes) ?? `${bytes.length} ${crc32.buf(bytes)}`;
    stamps.set(bytes, stamp);
    return { size: bytes.length, stamp };
  }

  read(name: string): Uint8Array | undefined {
    return this.store.get(this.pathOf(name));
  }

  write(name: string, content: string | Uint8Array): void {
    this.store.set(this.pathOf(name), typeof content === 'string' ? utf8ToBytes(content) : Uint8Array.from(content));
  }

  addFolder(name: string, files: ReadonlyMap<string, Uint8Array>): void {
    if (this.pathsOf(name).length > 0) throw new RangeError(t('cause.folder-in-the-way'));
    const folder = this.subfolder(name);
    try {
      for (const [fileName, bytes] of files) folder.write(fileName, bytes);
    } catch (error) {
      for (const fileName of folder.fileNames()) this.store.delete(folder.pathOf(fileName));
      throw error;
    }
  }

  /** A write here is a single step, so there are never any. */
  removeTemporaryFiles(): void {}

  rename(name: string, newName: string): void {
    const paths = this.pathsOf(name);
    if (paths.length === 0) throw new RangeError(t('cause.no-such-file'));
    for (const path of paths) {
      this.store.set(this.pathOf(newName) + path.slice(this.pathOf(name).length), this.store.get(path) as Uint8Array);
      this.store.delete(path);
    }
  }

  /** A browser has no trash, so it is gone for good. */
  async trash(name: string): Promise<void> {
    for (const path of this.pathsOf(name)) this.store.delete(path);
  }

  /** A file's path, or those of all the files in a subfolder. */
  private pathsOf(name: string): string[] {
    if (this.read(name)) return [this.pathOf(name)];
    const folder = this.subfolder(name);
    return [...folder.fileNames(), ...folder.folderNames()].flatMap((each) => folder.pathsOf(each));
  }
}
