import { type Change, supersedes, targetOf } from '../profile/changes.ts';
import type { DocumentName, Documents } from '../profile/documents.ts';
import { FRESH_DOCUMENTS } from '../profile/documents.ts';
import { applyChanges, type ProfileData } from '../profile/profile.ts';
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

  /** The whole profile, and what the player must be told about its files. */
  load(): { profile: ProfileData; notices: string[] } {
    const profile = this.store.load();
    applyChanges(profile, this.unwritten);
    return { profile, notices: this.store.takeNotices() };
  }

  read<Name extends DocumentName>(name: Name): Documents[Name] {
    const documents = { ...FRESH_DOCUMENTS, [name]: this.store.read(name) };
    applyChanges(
      { documents, records: new Map() },
      this.unwritten.filter(({ to }) => to === name),
    );
    return documents[name];
  }

  /** Returns what to tell the player if it could not be written. It is then kept, and tried again with later saves. */
  async save(change: Change): Promise<string | null> {
    this.checkpoint(change);
    const failure = await this.write(change);
    if (!failure) await this.flush();
    return failure;
  }

  /** Saves many changes with one write to each file. Those that fail are kept and tried again, as with `save`. */
  async saveAll(changes: readonly Change[]): Promise<string | null> {
    const records = changes.flatMap((change) => (change.to === 'level' ? [change] : []));
    const saveRecords = (): void => this.store.saveRecords(records.map(({ id, record }) => [id, record]));
    const failure = await failureOf('profile.not-saved', { what: titleOf('level') }, () => this.transact(saveRecords));
    if (!failure) records.forEach(this.onWritten);
    // After a failure the records are tried one by one, so that one bad file does not stop the others.
    const left = changes.filter((change) => failure || change.to !== 'level');
    this.unwritten = [...this.unwritten, ...left];
    return this.writeEach(left);
  }

  checkpoint(change: Change): null {
    this.unwritten = [...this.unwritten.filter((earlier) => !supersedes(change, earlier)), change];
    return null;
  }

  /** Writes the checkpoints, and tries again whatever failed before. On a disk it has done so before it returns. */
  flush(): Promise<string | null> {
    return this.writeEach(this.unwritten);
  }

  private async writeEach(changes: readonly Change[]): Promise<string | null> {
    const oneForEachFile = new Map(changes.map((change) => [targetOf(change), change]));
    const failures = await Promise.all([...oneForEachFile.values()].map((change) => this.write(change)));
    return failures.find(Boolean) ?? null;
  }

  /** Writes all the unwritten changes to this change's file, oldest first. */
  private write(change: Change): Promise<string | null> {
    return failureOf('profile.not-saved', { what: titleOf(change.to) }, async () => {
      const written = await this.transact(() => {
        const due = this.unwritten.filter((each) => targetOf(each) === targetOf(change));
        this.store.apply(due);
        return due;
      });
      const done = new Set(written);
      this.unwritten = this.unwritten.filter((each) => !done.has(each));
      written.forEach(this.onWritten);
    });
  }
}
