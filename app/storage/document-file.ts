import { FRESH_DOCUMENTS, FRESH_RECORD } from '../profile/documents.ts';
import { type ReadDocument, readDocument, type Stored, type StoredKind } from '../profile/read-document.ts';
import { t } from '../text/catalogue.ts';
import { titleOf } from './document-titles.ts';
import { explainFileError } from './file-errors.ts';
import type { WriteOptions } from './folder.ts';
import type { Copy, MirroredFile } from './mirrored-file.ts';
import { decodeText, parseJson } from './text-files.ts';

const FRESH: Stored = { ...FRESH_DOCUMENTS, level: FRESH_RECORD };

/** What a document's file needs from the profile that it belongs to. */
export interface DocumentOwner {
  tell(notice: string): void;
  /** Stores the level records that a migration has taken out of a document. */
  saveRecords(records: ReadDocument<StoredKind>['records']): void;
}

/** A copy that could be read, with the bytes that it was read from. */
type GoodCopy<Kind extends StoredKind> = ReadDocument<Kind> & { readonly bytes: Uint8Array };

interface Loaded<Kind extends StoredKind> {
  /** The file's stamp when it was loaded. Without one, the next read loads it again. */
  readonly stamp?: string;
  readonly good?: GoodCopy<Kind>;
  /** Set if the file must not be written over: the error that a write throws, and what to tell the player. */
  readonly lock?: { readonly error: unknown; readonly notice: string };
}

/** One document of a profile. It is read from whichever copy is good, and a damaged main copy is repaired. */
export class DocumentFile<Kind extends StoredKind> {
  private cache: Loaded<Kind> = {};

  constructor(
    private readonly file: MirroredFile,
    private readonly kind: Kind,
    private readonly owner: DocumentOwner,
  ) {}

  /** The document as it is now, whoever wrote it. Undefined if there is no good copy. */
  read(): ReadDocument<Kind> | undefined {
    return this.current().good;
  }

  /** It throws, and leaves the file as it was, if it cannot. */
  write(document: Stored[Kind], options?: WriteOptions): void {
    const { good, lock } = this.current();
    if (lock) throw lock.error;
    this.cache = this.replace(good, document, options);
  }

  private current(): Loaded<Kind> {
    const wasLocked = this.cache.lock !== undefined;
    this.cache = this.loadIfChanged();
    if (this.cache.lock && !wasLocked) this.owner.tell(this.cache.lock.notice);
    return this.cache;
  }

  private loadIfChanged(): Loaded<Kind> {
    let good: GoodCopy<Kind> | undefined;
    try {
      const stamp = this.file.stamp();
      if (stamp === this.cache.stamp) return this.cache;

      const main = this.parse('main');
      if (main === 'newer') return this.lockedAsNewer(stamp);
      if (typeof main === 'object') return { stamp, good: main };

      const mirror = this.parse('mirror');
      if (mirror === 'newer') return this.lockedAsNewer(stamp);
      if (typeof mirror === 'object') good = mirror;
      return main === 'missing' && !good ? { stamp } : this.repair(main, good);
    } catch (error) {
      // A good mirror is still used, though the repair failed or another program holds the main copy.
      good ??= this.mirrorIfGood();
      const notice = t('profile.unusable', { what: titleOf(this.kind), cause: explainFileError(error) });
      return { good, lock: { error, notice } };
    }
  }

  private mirrorIfGood(): GoodCopy<Kind> | undefined {
    try {
      const mirror = this.parse('mirror');
      return typeof mirror === 'object' ? mirror : undefined;
    } catch {
      return undefined;
    }
  }

  private parse(copy: Copy): GoodCopy<Kind> | 'missing' | 'damaged' | 'newer' {
    const bytes = this.file.read(copy);
    if (!bytes) return 'missing';
    const read = readDocument(this.kind, parseJson(decodeText(bytes).text));
    return typeof read === 'string' ? read : { ...read, bytes };
  }

  private lockedAsNewer(stamp: string): Loaded<Kind> {
    const error = new RangeError(t('cause.left-alone', { path: this.file.pathOf('main') }));
    return { stamp, lock: { error, notice: t('profile.newer', { what: titleOf(this.kind) }) } };
  }

  /** Replaces the main copy with the mirror, or with a fresh document if the mirror is no good either. */
  private repair(fault: 'missing' | 'damaged', mirror: GoodCopy<Kind> | undefined): Loaded<Kind> {
    const damagedBytes = fault === 'damaged' && this.file.read('main');
    const path = damagedBytes ? this.file.keepAside(`damaged-${Date.now()}`, damagedBytes) : this.file.pathOf('mirror');
    const repaired = this.replace(mirror, mirror?.document ?? FRESH[this.kind]);
    const afterDamage = mirror ? 'profile.restored' : 'profile.reset';
    this.owner.tell(t(damagedBytes ? afterDamage : 'profile.was-missing', { what: titleOf(this.kind), path }));
    return repaired;
  }

  /** An older version's file is replaced last of all, so a migration that stops halfway has changed nothing in it. */
  private replace(old: GoodCopy<Kind> | undefined, document: Stored[Kind], options?: WriteOptions): Loaded<Kind> {
    if (old?.from) {
      this.file.keepAside(`version-${old.from}`, old.bytes);
      this.owner.saveRecords(old.records);
    }
    const bytes = new TextEncoder().encode(`${JSON.stringify(document, null, 2)}\n`);
    this.file.write(bytes, options);
    return { stamp: this.file.stamp(), good: { document, from: null, records: [], bytes } };
  }
}
