import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FRESH_DOCUMENTS, FRESH_RECORD } from '../profile/documents.ts';
import { type ReadDocument, readDocument, type Stored, type StoredKind } from '../profile/read-document.ts';
import { type TextId, t } from '../text/catalogue.ts';
import { explainFileError } from './file-errors.ts';
import type { Folder } from './folder.ts';

export const BACKUP = '.backup';

/** What a file needs of the store that it is in. */
export interface TwinKeeper {
  tell(notice: string): void;
  /** Stores the records that a migration has taken out of a document. */
  keepRecords(records: ReadDocument<StoredKind>['records']): void;
}

interface Reading<Kind extends StoredKind> {
  readonly stamp: string | undefined;
  readonly found?: ReadDocument<Kind> & { readonly bytes: Uint8Array };
  /** Why it must not be written over: it could not be understood, or not copied aside. */
  readonly refusal?: unknown;
}

/** One JSON file of a profile, with a twin that holds the last good copy. */
export class TwinFile<Kind extends StoredKind> {
  private last: Reading<Kind> | undefined;

  constructor(
    private readonly folder: Folder,
    private readonly name: string,
    private readonly kind: Kind,
    private readonly keeper: TwinKeeper,
  ) {}

  /** As it is now, whoever wrote it. Undefined if there is no good copy. */
  read(): ReadDocument<Kind> | undefined {
    return this.look().found;
  }

  /** It throws, and leaves the file as it was, if it cannot. */
  write(document: Stored[Kind]): void {
    const { found, refusal } = this.look();
    if (refusal) throw refusal;
    this.store(document, found);
  }

  private look(): Reading<Kind> {
    let found: Reading<Kind>['found'];
    const leaveAlone = (notice: string, refusal: unknown, stamp?: string): Reading<Kind> => {
      if (!this.last?.refusal) this.keeper.tell(notice);
      this.last = { stamp, found, refusal };
      return this.last;
    };
    const what = this.kind;
    try {
      const stamp = this.stamp();
      if (this.last?.stamp === stamp) return this.last;
      const main = this.parse('');
      const good = typeof main === 'object' || main === 'newer' ? main : this.parse(BACKUP);
      if (good === 'newer') {
        const refusal = new RangeError(t('cause.left-alone', { path: this.path() }));
        return leaveAlone(t('profile.newer', { what: titleOf(what) }), refusal, stamp);
      }
      found = typeof good === 'object' ? good : undefined;
      this.last = { stamp, found, refusal: this.last?.refusal };
      if (typeof main !== 'object' && (main || found)) this.mend(main === 'damaged', found);
      this.last = { ...this.last, refusal: undefined };
      return this.last;
    } catch (error) {
      return leaveAlone(t('profile.unusable', { what: titleOf(what), cause: explainFileError(error) }), error);
    }
  }

  private mend(isDamaged: boolean, backup: Reading<Kind>['found']): void {
    const what = titleOf(this.kind);
    const kept = this.fileName(`.damaged-${Date.now()}`);
    if (isDamaged) this.folder.write(kept, this.folder.read(this.fileName()) ?? '');
    this.store(backup?.document ?? FRESH[this.kind], backup);
    const path = isDamaged ? this.folder.pathOf(kept) : this.path(BACKUP);
    const damaged = backup ? 'profile.restored' : 'profile.reset';
    this.keeper.tell(t(isDamaged ? damaged : 'profile.was-missing', { what, path }));
  }

  /** An older version's file is replaced last of all, so a migration that stops halfway has changed nothing in it. */
  private store(document: Stored[Kind], old: Reading<Kind>['found']): void {
    if (old?.from) {
      this.folder.write(this.fileName(`.version-${old.from}`), old.bytes);
      this.keeper.keepRecords(old.records);
    }
    const bytes = new TextEncoder().encode(`${JSON.stringify(document, null, 2)}\n`);
    for (const suffix of ['', BACKUP]) this.folder.write(this.fileName(suffix), bytes);
    this.last = { stamp: this.stamp(), found: { document, from: null, records: [], bytes } };
  }

  private parse(suffix: string): Reading<Kind>['found'] | 'damaged' | 'newer' {
    const bytes = this.folder.read(this.fileName(suffix));
    if (!bytes) return undefined;
    const read = readDocument(this.kind, parseJson(legacyHookDecode(bytes)));
    return typeof read === 'string' ? read : { ...read, bytes };
  }

  private stamp(): string {
    return this.folder.info(this.fileName())?.stamp ?? 'none';
  }

  private fileName(suffix = ''): string {
    return `${this.name}${suffix}.json`;
  }

  private path(suffix = ''): string {
    return this.folder.pathOf(this.fileName(suffix));
  }
}

const FRESH: Stored = { ...FRESH_DOCUMENTS, level: FRESH_RECORD };

const TITLES: Readonly<Record<StoredKind, TextId>> = {
  'high-scores': 'profile.high-scores',
  progress: 'profile.progress',
  level: 'profile.level',
  packs: 'profile.packs',
  runs: 'profile.runs',
  draft: 'profile.draft',
  'pack-draft': 'profile.pack-draft',
  'board-games': 'profile.board-games',
  roll: 'profile.roll',
  puzzles: 'profile.puzzles',
  logbook: 'profile.logbook',
  settings: 'profile.settings',
  window: 'profile.window',
};

export function titleOf(kind: StoredKind): string {
  return t(TITLES[kind]);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
