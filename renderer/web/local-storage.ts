import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { changeSchema } from '../../app/profile/change-schema.ts';
import type { Change } from '../../app/profile/changes.ts';
import { upToDateChange } from '../../app/profile/outdated-change.ts';
import { newId } from '../../app/storage/new-id.ts';
import { parseJson } from '../../app/storage/text-files.ts';

export const PROFILE_PATH = 'rickys-adventure/profile';
export const LEVELS_PATH = 'rickys-adventure/levels';
const unwrittenPath = (owner = 'rickys-adventure'): string => `${owner}/last-words`;

const stash = z.strictObject({
  version: z.literal(1),
  changes: z.array(z.pipe(z.transform(upToDateChange), changeSchema)),
});

function entriesIn(...folders: string[]): [string, string][] {
  try {
    return Object.entries(localStorage).filter(([key]) => folders.some((folder) => key.startsWith(`${folder}/`)));
  } catch {
    return [];
  }
}

/** The files that the first release kept in local storage, one character to a byte. They are read and left there. */
export function filesInLocalStorage(): [path: string, bytes: Uint8Array][] {
  return entriesIn(PROFILE_PATH, LEVELS_PATH).map(([path, text]) => [path, strToU8(text, true)]);
}

/**
 * A closing page cannot wait for IndexedDB, so it leaves its unwritten changes in local storage for the next page to
 * write.
 */
export function stashUnwritten(changes: readonly Change[], owner?: string): void {
  if (changes.length === 0) return;
  try {
    localStorage.setItem(`${unwrittenPath(owner)}/${newId()}`, JSON.stringify({ version: 1, changes }));
  } catch {
    // The storage is full or switched off, and the page is closing, so nobody can be told.
  }
}

export function takeUnwritten(owner?: string): Change[] {
  return entriesIn(unwrittenPath(owner)).flatMap(([key, text]) => {
    const { data } = stash.safeParse(parseJson(text));
    if (data) localStorage.removeItem(key);
    return data?.changes ?? [];
  });
}
