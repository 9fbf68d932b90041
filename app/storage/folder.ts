export interface WriteOptions {
  /** False skips the wait for the disk, which is slow for thousands of files. A power cut may then lose the file. */
  readonly isSynced: boolean;
}

export interface FileInfo {
  readonly size: number;
  /** It changes whenever the content may have changed. */
  readonly stamp: string;
}

/**
 * A place for the player's files: a folder on disk, or a browser's storage. It takes names, never paths, so nothing
 * written through it can land outside. A folder that is not there is empty, and is made by the first write.
 */
export interface Folder {
  /** The path to show in a message. */
  pathOf(name: string): string;
  /** It stays the same when the folder is renamed, and differs in a copy. Null in a browser. */
  identity(): string | null;
  fileNames(): string[];
  folderNames(): string[];
  /** The names of whatever else is here and cannot be opened, such as a pipe or a name with a backslash. */
  unusableNames(): string[];
  subfolder(name: string): Folder;
  /** Undefined if there is no such file. */
  info(name: string): FileInfo | undefined;
  read(name: string): Uint8Array | undefined;
  /** Atomic: it writes the whole file or nothing. */
  write(name: string, content: string | Uint8Array, options?: WriteOptions): void;
  /** Makes a subfolder with all of these files or none. There must be no such folder yet. */
  addFolder(name: string, files: ReadonlyMap<string, Uint8Array>): void;
  /** Removes the temporary files of writes that were cut short. It never throws. */
  removeTemporaryFiles(): void;
  /** These two take a file or a subfolder. */
  rename(name: string, newName: string): void;
  trash(name: string): Promise<void>;
}

/** True for a name that cannot lead outside its folder: it has no slash, and is not `..`. */
export function isPlainName(name: string): boolean {
  return /^[^/\\\0]+$/.test(name) && !/^[. ]+$/.test(name);
}
