import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import {
  DOCUMENT_NAMES,
  type DocumentName,
  type Documents,
  FRESH_DOCUMENTS,
  type ParsedDocument,
  parseDocument,
} from '../profile/documents.ts';
import { explainFileError } from './file-errors.ts';
import type { Folder } from './folder.ts';

const TITLES: Readonly<Record<DocumentName, string>> = {
  'high-scores': 'high scores',
  progress: 'progress',
  runs: 'adventure in progress',
  draft: 'unsaved level',
  'board-games': 'board games in progress',
  settings: 'settings',
  window: "window's place",
};

const TWINS = ['', '.backup'];

export function fileNameOf(name: DocumentName, suffix = ''): string {
  return `${name}${suffix}.json`;
}

export interface LoadedProfile {
  readonly documents: Documents;
  /** What the player must be told. */
  readonly notices: readonly string[];
}

/** The player's documents, each a JSON file with a twin that holds the last good copy. */
export class ProfileStore {
  /** Files that we could not understand or copy aside, and so must not write over. */
  private readonly untouchable = new Set<DocumentName>();

  constructor(private readonly folder: Folder) {}

  load(): LoadedProfile {
    const notices: string[] = [];
    const tell = (notice: string): void => void notices.push(notice);
    const documents = Object.fromEntries(DOCUMENT_NAMES.map((name) => [name, this.loadOne(name, tell)])) as Documents;
    return { documents, notices };
  }

  /** Returns what to tell the player if it could not be saved. */
  save<Name extends DocumentName>(name: Name, document: Documents[Name]): string | null {
    const failure = `Your ${TITLES[name]} could not be saved`;
    if (this.untouchable.has(name)) return `${failure}: ${this.path(name)} is being left as it is.`;
    try {
      const text = `${JSON.stringify(document, null, 2)}\n`;
      for (const suffix of TWINS) this.folder.write(fileNameOf(name, suffix), text);
      return null;
    } catch (error) {
      return `${failure}: ${explainFileError(error)}.`;
    }
  }

  private loadOne<Name extends DocumentName>(name: Name, tell: (notice: string) => void): Documents[Name] {
    let document = FRESH_DOCUMENTS[name];
    const subject = `The file of your ${TITLES[name]}`;
    const leaveAlone = (why: string): Documents[Name] => {
      this.untouchable.add(name);
      tell(`${subject} ${why}. It is left as it is, and nothing new is saved in it.`);
      return document;
    };
    try {
      for (const suffix of TWINS) this.folder.removeLeftovers(fileNameOf(name, suffix));
      const found = this.read(name, '');
      if (typeof found === 'object') return found;
      const backup = found === 'newer' ? found : this.read(name, '.backup');
      if (backup === 'newer') return leaveAlone('comes from a newer version of the game');
      if (typeof backup === 'object') document = backup;
      else if (!found) return document;

      const outcome =
        document === backup ? 'The last good copy is back.' : 'There was no good copy, so it starts afresh.';
      if (found) {
        const kept = fileNameOf(name, `.damaged-${Date.now()}`);
        this.folder.write(kept, this.folder.read(fileNameOf(name)) ?? '');
        tell(`${subject} was damaged. ${outcome} The damaged file is kept as ${this.folder.pathOf(kept)}`);
      } else {
        tell(`${subject} was missing. ${outcome} To start afresh, delete ${this.path(name, '.backup')} too.`);
      }
      const failure = this.save(name, document);
      if (failure) tell(failure);
      return document;
    } catch (error) {
      return leaveAlone(`cannot be used: ${explainFileError(error)}`);
    }
  }

  private read<Name extends DocumentName>(name: Name, suffix: string): ParsedDocument<Name> | undefined {
    const bytes = this.folder.read(fileNameOf(name, suffix));
    return bytes && parseDocument(name, legacyHookDecode(bytes));
  }

  private path(name: DocumentName, suffix = ''): string {
    return this.folder.pathOf(fileNameOf(name, suffix));
  }
}
