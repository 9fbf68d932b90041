/** Files' bytes by their paths, such as `levels/Caves/level1.txt`. */
export interface KeyValueStore {
  get(path: string): Uint8Array | undefined;
  set(path: string, bytes: Uint8Array): void;
  delete(path: string): void;
  /** The names directly inside a folder. A subfolder's name ends with a slash. */
  namesIn(folderPath: string): Iterable<string>;
}

/** A key-value store in memory. It indexes its paths by folder, so listing one folder does not scan all the others. */
export class PathMap extends Map<string, Uint8Array> implements KeyValueStore {
  /** For each folder: its names, each with the number of files that it stands for. */
  private readonly index = new Map<string, Map<string, number>>();

  constructor(files: Iterable<readonly [path: string, bytes: Uint8Array]> = []) {
    super();
    for (const [path, bytes] of files) this.put(path, bytes);
  }

  override set(path: string, bytes: Uint8Array): this {
    return this.put(path, bytes);
  }

  override delete(path: string): boolean {
    if (this.has(path)) this.count(path, -1);
    return super.delete(path);
  }

  override clear(): void {
    this.index.clear();
    super.clear();
  }

  namesIn(folderPath: string): Iterable<string> {
    return this.index.get(`${folderPath}/`)?.keys() ?? [];
  }

  private put(path: string, bytes: Uint8Array): this {
    if (!this.has(path)) this.count(path, 1);
    return super.set(path, bytes);
  }

  private count(path: string, change: 1 | -1): void {
    let folder = '';
    for (const name of path.match(/[^/]+\/?/g) ?? []) {
      const names = this.index.get(folder) ?? new Map<string, number>();
      const count = (names.get(name) ?? 0) + change;
      if (count > 0) names.set(name, count);
      else names.delete(name);
      this.index.set(folder, names);
      folder += name;
    }
  }
}
