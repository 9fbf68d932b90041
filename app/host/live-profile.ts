import type { DocumentName, Documents } from '../profile/documents.ts';
import type { ProfileStore } from '../storage/profile-store.ts';
import type { SaveRequest } from './bridge.ts';

/** The player's documents as they stand now, which outlives a page that crashes. */
export class LiveProfile {
  readonly documents: Documents;
  private notices: readonly string[];
  private readonly unwritten = new Set<DocumentName>();

  constructor(private readonly store: ProfileStore) {
    const { documents, notices } = store.load();
    this.documents = documents;
    this.notices = notices;
  }

  /** What went wrong in loading. It is told once. */
  takeNotices(): readonly string[] {
    const { notices } = this;
    this.notices = [];
    return notices;
  }

  /** Returns what to tell the player if it could not be written. */
  save(request: SaveRequest): string | null {
    this.checkpoint(request);
    return this.write(request.name);
  }

  checkpoint({ name, document }: SaveRequest): null {
    Object.assign(this.documents, { [name]: document });
    this.unwritten.add(name);
    return null;
  }

  /** Writes the checkpoints, and tries again whatever failed before. */
  flush(): void {
    for (const name of [...this.unwritten]) this.write(name);
  }

  private write(name: DocumentName): string | null {
    const failure = this.store.save(name, this.documents[name]);
    if (!failure) this.unwritten.delete(name);
    return failure;
  }
}
