import { type Change, changedDocument, mergedRecord } from './changes.ts';
import type { DocumentName, Documents, LevelRecord } from './documents.ts';

/** All of a profile at one moment. */
export interface ProfileData {
  readonly documents: Documents;
  /** By the level's id. */
  readonly records: Map<string, LevelRecord>;
}

export function applyChanges({ documents, records }: ProfileData, changes: readonly Change[]): void {
  for (const change of changes) {
    if (change.to === 'level') records.set(change.id, mergedRecord(records.get(change.id), change.record));
  }
  const toDocuments = changes.filter((change) => change.to !== 'level');
  for (const name of new Set(toDocuments.map(({ to }) => to))) {
    const own = toDocuments.filter(({ to }) => to === name);
    Object.assign(documents, { [name]: changedDocument(documents[name], own) });
  }
}

/**
 * The player's stored data. A change takes effect at once, and holds until the game closes even if it cannot be
 * written.
 */
export interface Profile {
  read<Name extends DocumentName>(name: Name): Documents[Name];
  recordOf(levelId: string): LevelRecord | undefined;
  /** True once it has been written. */
  save(change: Change): Promise<boolean>;
  /** A save with no wait for the disk, for the middle of play. It is written if the window closes or crashes. */
  checkpoint(change: Change): void;
  newId(): string;
}
