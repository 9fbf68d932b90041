export interface FileInfo {
  readonly size: number;
  /** Differs whenever the content may. */
  readonly stamp: string;
}

/**
 * A place for the player's files: a folder on disk, or a browser's storage. It takes names, never paths, so nothing
 * written through it can land outside. A folder that is not there is empty, and is made by the first write.
 */
export interface Folder {
  /** For messages. */
  pathOf(name: string): string;
  /** Tells this folder from any other, whatever it is called. Null where nothing can. */
  identity(): string | null;
  fileNames(): string[];
  folderNames(): string[];
  subfolder(name: string): Folder;
  /** Undefined if there is no such file. */
  info(name: string): FileInfo | undefined;
  read(name: string): Uint8Array | undefined;
  /** All or nothing. */
  write(name: string, content: string | Uint8Array): void;
  /** Makes a subfolder with all of these files or none. There must be no such folder yet. */
  addFolder(name: string, files: ReadonlyMap<string, Uint8Array>): void;
  /** Clears away what a kill left here of unfinished writes. It never fails. */
  removeTemporaryFiles(): void;
  /** These two take a file or a subfolder. */
  rename(name: string, newName: string): void;
  trash(name: string): Promise<void>;
}

/** One file or folder's name, with no way to climb out or reach in. */
export function isPlainName(name: string): boolean {
  return /^[^/\\\0]+$/.test(name) && !/^[. ]+$/.test(name);
}
