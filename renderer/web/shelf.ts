/** Text by name: the part of a browser's storage that a folder needs, and that a Map has too. */
export interface Shelf {
  keys(): Iterable<string>;
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  delete(key: string): void;
}

/** Where the player has switched storage off, it reads as empty and refuses every write. */
export const browserShelf: Shelf = {
  keys: () => Object.keys(storage() ?? {}),
  get: (key) => storage()?.getItem(key) ?? undefined,
  set(key, text) {
    try {
      localStorage.setItem(key, text);
    } catch (cause) {
      throw new Error(`the browser's storage for this page is ${storage() ? 'full' : 'switched off'}`, { cause });
    }
  },
  delete: (key) => storage()?.removeItem(key),
};

function storage(): Storage | undefined {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}
