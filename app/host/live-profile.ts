import { type Change, supersedes, targetOf } from '../profile/changes.ts';
import type { DocumentName, Documents } from '../profile/documents.ts';
import { FRESH_DOCUMENTS } from '../profile/documents.ts';
import { applyChange, type ProfileData } from '../profile/profile.ts';
import { titleOf } from '../storage/document-titles.ts';
import { newId } from '../storage/new-id.ts';
import type { ProfileStore } from '../storage/profile-store.ts';
import { failureOf, type Transact, transactOnDisk } from './transact.ts';

/** The stored profile, with the changes that are not written yet. It outlives a page that crashes. */
export class LiveProfile {
  /** Oldest first. */
  unwritten: readonly Change[] = [];
  readonly newId = newId;

  constructor(
    private readonly store: ProfileStore,
    private readonly transact: Transact = transactOnDisk,
    private readonly onWritten: (change: Change) => void = () => {},
  ) {}

  /** All of it, and what the player must be told about it. */
  load(): { profile: ProfileData; notices: string[] } {
    const profile = this.store.load();
    for (const change of this.unwritten) applyChange(profile, change);
    return { profile, notices: this.store.takeNotices() };
  }

  read<Name extends DocumentName>(name: Name): Documents[Name] {
    const documents = { ...FRESH_DOCUMENTS, [name]: this.store.read(name) };
    for (const change of this.unwritten) if (change.to === name) applyChange({ documents, records: new Map() }, change);
    return documents[name];
  }

  /** Returns what to tell the player if it could not be written. It is then kept, and tried again with later saves. */
  async save(change: Change): Promise<string | null> {
    this.checkpoint(change);
    const failure = await this.write(change);
    if (!failure) await this.flush();
    return failure;
  }

  /** As `save`, for very many. */
  async saveAll(changes: readonly Change[]): Promise<string | null> {
    const records = changes.flatMap((change) => (change.to === 'level' ? [change] : []));
    const keep = (): void => this.store.saveRecords(records.map(({ id, record }) => [id, record]));
    const failure = await failureOf('profile.not-saved', { what: titleOf('level') }, () => this.transact(keep));
    if (!failure) records.forEach(this.onWritten);
    for (const change of changes) if (failure || change.to !== 'level') this.checkpoint(change);
    return this.flush();
  }

  checkpoint(change: Change): null {
    this.unwritten = [...this.unwritten.filter((earlier) => !supersedes(change, earlier)), change];
    return null;
  }

  /** Writes the checkpoints, and tries again whatever failed before. On a disk it has done so before it returns. */
  async flush(): Promise<string | null> {
    const oneForEachFile = new Map(this.unwritten.map((change) => [targetOf(change), change]));
    const failures = await Promise.all([...oneForEachFile.values()].map((change) => this.write(change)));
    return failures.find(Boolean) ?? null;
  }

  /** Every change that is due to the same file, in their order. */
  private write(change: Change): Promise<string | null> {
    return failureOf('profile.not-saved', { what: titleOf(change.to) }, async () => {
      const written = await this.transact(() => {
        const due = this.unwritten.filter((each) => targetOf(each) === targetOf(change));
        this.store.apply(due);
        return due;
      });
      this.unwritten = this.unwritten.filter((each) => !written.includes(each));
      written.forEach(this.onWritten);
    });
  }
}
