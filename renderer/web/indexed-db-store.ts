import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Transact } from '../../app/host/transact.ts';
import { type KeyValueStore, PathMap } from '../../app/storage/key-value-store.ts';
import { t } from '../../app/text/catalogue.ts';

interface Files extends DBSchema {
  /** Null bytes: deleted, which the other tabs must hear of too. `revision` is that of the last change to the file. */
  files: {
    key: string;
    value: { path: string; bytes: Uint8Array | null; revision: number };
    indexes: { revision: number };
  };
}

/**
 * The player's files in IndexedDB. They are read from a copy in memory, which each transaction first brings up to date,
 * so that several tabs take turns and none works from what another has changed.
 */
export class IndexedDbStore implements KeyValueStore {
  private readonly files = new PathMap();
  /** What the transaction in progress has changed, as it was before. */
  private readonly undo = new Map<string, Uint8Array | undefined>();
  private revision = 0;
  private turn: Promise<unknown> = Promise.resolve();
  private database: IDBPDatabase<Files> | undefined;

  /** `firstFiles` are brought in for as long as the database is empty. */
  constructor(
    private readonly firstFiles: () => Iterable<readonly [path: string, bytes: Uint8Array]>,
    private readonly onKept: (paths: readonly string[]) => void,
    private readonly name = 'rickys-adventure',
  ) {}

  namesIn(folderPath: string): Iterable<string> {
    return this.files.namesIn(folderPath);
  }

  get(path: string): Uint8Array | undefined {
    return this.files.get(path);
  }

  set(path: string, bytes: Uint8Array | undefined): void {
    if (!this.undo.has(path)) this.undo.set(path, this.files.get(path));
    this.put(path, bytes);
  }

  delete(path: string): void {
    this.set(path, undefined);
  }

  /** The work may wait for nothing but its own files, or the browser ends the transaction. */
  readonly transact: Transact = (work) => {
    const result = this.turn.then(() => this.run(work));
    this.turn = result.catch(() => {});
    return result;
  };

  private async run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const commit = await this.begin().catch(() => undefined);
    try {
      if (this.revision === 0) for (const [path, bytes] of this.firstFiles()) this.set(path, bytes);
      const result = await work();
      if (this.undo.size === 0) return result;
      if (!commit) throw new Error(t('cause.storage-off'));
      await commit();
      this.onKept([...this.undo.keys()]);
      return result;
    } catch (error) {
      for (const [path, bytes] of this.undo) this.put(path, bytes);
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      throw isFull ? new Error(t('cause.storage-full')) : error;
    } finally {
      this.undo.clear();
    }
  }

  /** Starts a transaction, and returns the function that commits it. */
  private async begin(): Promise<() => Promise<void>> {
    if (this.database) {
      try {
        return await this.catchUp(this.database, this.revision);
      } catch {
        // A browser may close the connection at any time, as iOS does to a page in the background.
        this.database.close();
        this.database = undefined;
      }
    }
    // A new connection reads every file again, because the database may have been cleared meanwhile.
    const database = await open(this.name);
    const commit = await this.catchUp(database, 0);
    this.database = database;
    return commit;
  }

  /** Starts a transaction by reading the files that have changed since a revision. */
  private async catchUp(database: IDBPDatabase<Files>, since: number): Promise<() => Promise<void>> {
    const { store, done } = database.transaction('files', 'readwrite');
    done.catch(() => {});
    const changed = await store.index('revision').getAll(IDBKeyRange.lowerBound(since, true));
    if (since === 0) this.files.clear();
    for (const { path, bytes } of changed) this.put(path, bytes ?? undefined);
    this.revision = changed.at(-1)?.revision ?? since;
    return async () => {
      const revision = this.revision + 1;
      const puts = [...this.undo.keys()].map((path) => store.put({ path, bytes: this.get(path) ?? null, revision }));
      await Promise.all([done, ...puts]);
      this.revision = revision;
    };
  }

  private put(path: string, bytes: Uint8Array | undefined): void {
    if (bytes) this.files.set(path, bytes);
    else this.files.delete(path);
  }
}

async function open(name: string): Promise<IDBPDatabase<Files>> {
  return openDB<Files>(name, 1, {
    upgrade: (database) => database.createObjectStore('files', { keyPath: 'path' }).createIndex('revision', 'revision'),
  });
}
