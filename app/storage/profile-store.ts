import { type Change, changedDocument, mergedRecord, targetOf } from '../profile/changes.ts';
import {
  DOCUMENT_NAMES,
  type DocumentName,
  type Documents,
  FRESH_DOCUMENTS,
  type LevelRecord,
} from '../profile/documents.ts';
import type { ProfileData } from '../profile/profile.ts';
import type { ReadDocument, StoredKind } from '../profile/read-document.ts';
import { t } from '../text/catalogue.ts';
import { DocumentFile, type DocumentOwner } from './document-file.ts';
import { explainFileError } from './file-errors.ts';
import type { Folder } from './folder.ts';
import { MirroredFile } from './mirrored-file.ts';

const RECORDS_FOLDER = 'levels';
const RECORD_FILE = /^([\da-f]{24})(?:\.backup)?\.json$/;

/** The player's documents, and a record for each level won, as files in a folder. */
export class ProfileStore implements DocumentOwner {
  private readonly files = new Map<string, DocumentFile<StoredKind>>();
  private readonly records: Folder;
  private readonly notices: string[] = [];

  constructor(private readonly folder: Folder) {
    this.records = folder.subfolder(RECORDS_FOLDER);
  }

  /** Reads everything, and brings an older version's files up to date where it can. */
  load(): ProfileData {
    for (const folder of [this.folder, this.records]) folder.removeTemporaryFiles();
    const documents = Object.fromEntries(DOCUMENT_NAMES.map((name) => [name, this.upToDate(name)])) as Documents;
    const records = new Map(DOCUMENT_NAMES.flatMap((name) => this.file(name).read()?.records ?? []));
    for (const id of this.recordIds()) {
      const record = this.file('level', id).read()?.document;
      if (record) records.set(id, mergedRecord(records.get(id), record));
    }
    return { documents, records };
  }

  read<Name extends DocumentName>(name: Name): Documents[Name] {
    return (this.file(name).read()?.document as Documents[Name] | undefined) ?? FRESH_DOCUMENTS[name];
  }

  /** Applies changes, all to one file, to what is stored there by now. It throws if that cannot be written. */
  apply(changes: readonly Change[]): void {
    const [first] = changes;
    if (!first) return;
    const file = this.file(first.to, targetOf(first));
    const old = file.read()?.document;
    if (first.to === 'level') {
      const added = changes.flatMap((change) => (change.to === 'level' ? change.record : []));
      file.write(added.reduce(mergedRecord, (old as LevelRecord | undefined) ?? first.record));
    } else {
      const document = (old as Documents[DocumentName] | undefined) ?? FRESH_DOCUMENTS[first.to];
      file.write(
        changedDocument(
          document,
          changes.filter((change) => change.to !== 'level'),
        ),
      );
    }
  }

  /** Returns the notices for the player that have gathered since the last call. */
  takeNotices(): string[] {
    return this.notices.splice(0);
  }

  tell(notice: string): void {
    this.notices.push(notice);
  }

  /** For the thousands that a backup or a migration may bring. Their source outlasts a power cut, so new ones are not synced. */
  saveRecords(records: ReadDocument<StoredKind>['records']): void {
    for (const [id, record] of records) {
      const file = this.file('level', id);
      const old = file.read()?.document;
      file.write(mergedRecord(old, record), { isSynced: old !== undefined });
    }
  }

  private upToDate<Name extends DocumentName>(name: Name): Documents[Name] {
    const found = this.file(name).read();
    try {
      if (found?.from) this.file(name).write(found.document);
    } catch {
      // The old file still opens. The next save tries again, and tells the player if it fails too.
    }
    return this.read(name);
  }

  private recordIds(): Set<string> {
    try {
      return new Set(this.records.fileNames().flatMap((fileName) => RECORD_FILE.exec(fileName)?.[1] ?? []));
    } catch (error) {
      this.tell(t('profile.no-records', { cause: explainFileError(error) }));
      return new Set();
    }
  }

  private file<Kind extends StoredKind>(kind: Kind, name: string = kind): DocumentFile<Kind> {
    const file =
      this.files.get(name) ??
      new DocumentFile(new MirroredFile(kind === 'level' ? this.records : this.folder, name), kind, this);
    this.files.set(name, file);
    return file as DocumentFile<Kind>;
  }
}
