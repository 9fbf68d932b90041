import type { Folder, WriteOptions } from './folder.ts';

/** `main` is `NAME.json`, and `mirror` is `NAME.backup.json`. */
export type Copy = 'main' | 'mirror';

/** A JSON file that is written twice, so that the mirror can take over if the main copy is damaged or lost. */
export class MirroredFile {
  constructor(
    private readonly folder: Folder,
    private readonly name: string,
  ) {}

  /** It changes whenever the main copy does. */
  stamp(): string {
    return this.folder.info(this.fileName('main'))?.stamp ?? 'none';
  }

  pathOf(copy: Copy): string {
    return this.folder.pathOf(this.fileName(copy));
  }

  read(copy: Copy): Uint8Array | undefined {
    return this.folder.read(this.fileName(copy));
  }

  write(bytes: Uint8Array, options?: WriteOptions): void {
    for (const copy of ['main', 'mirror'] as const) this.folder.write(this.fileName(copy), bytes, options);
  }

  /** Keeps bytes that are about to be written over, as `NAME.LABEL.json`. Returns that file's path. */
  keepAside(label: string, bytes: Uint8Array): string {
    const fileName = `${this.name}.${label}.json`;
    this.folder.write(fileName, bytes);
    return this.folder.pathOf(fileName);
  }

  private fileName(copy: Copy): string {
    return copy === 'main' ? `${this.name}.json` : `${this.name}.backup.json`;
  }
}
