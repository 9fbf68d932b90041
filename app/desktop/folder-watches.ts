/** Beginning a watch would hold up the first level. It misses nothing by waiting: it starts with a fresh look. */
const WATCH_DELAY_MS = 500;

/** Watches a changing set of folders, each for as long as it is in the set. */
export class FolderWatches {
  private readonly stops = new Map<string, () => Promise<void>>();
  private wanted = new Set<string>();

  constructor(private readonly onChange: () => void) {}

  follow(paths: readonly string[]): void {
    this.wanted = new Set(paths);
    setTimeout(() => this.catchUp(), WATCH_DELAY_MS);
  }

  private async catchUp(): Promise<void> {
    const { watchFolders } = await import('../storage/folder-watcher.ts');
    for (const [path, stop] of this.stops) if (!this.wanted.has(path) && this.stops.delete(path)) void stop();
    for (const path of this.wanted)
      if (!this.stops.has(path)) this.stops.set(path, watchFolders([path], this.onChange));
  }
}
