import { LAST_LEVEL_NUMBER, levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { isPackFile } from '../game/formats/pack-text.ts';
import { t } from '../text/catalogue.ts';
import { caseFolded, isGameFile, numberedName, safeFileName, safeName } from './file-names.ts';
import type { Folder } from './folder.ts';

export interface AddedFile {
  readonly path: string;
  /** True if its own number or name was taken. */
  readonly isBeside: boolean;
}

/** Adds a backup's files to a pack's folder. It never writes over anything, and never makes a second pack.txt. */
export class FileAdder {
  /** The levels that were here before. Two of the backup's own may share a number, as they did where they came from. */
  private readonly myNumbers: ReadonlySet<number>;
  private readonly usedNumbers: Set<number>;
  private lastNumber: number;
  private readonly takenNames = new Map<string, Set<string>>();

  /** `paths` are those of all the files that will be added. It throws if the pack would then be too large to open. */
  constructor(
    private readonly folder: Folder,
    paths: readonly string[],
  ) {
    const [mine, theirs] = [numbersOf(folder.fileNames()), numbersOf(paths)];
    if (mine.length > 0 && theirs.length > 0 && mine.length + theirs.length > MAX_PACK_LEVELS) {
      throw new RangeError(t('cause.pack-full', { limit: MAX_PACK_LEVELS }));
    }
    this.myNumbers = new Set(mine);
    this.usedNumbers = new Set([...mine, ...theirs]);
    this.lastNumber = [...this.usedNumbers].reduce((last, number) => Math.max(last, number), 0);
  }

  add(path: string, bytes: Uint8Array): AddedFile {
    const number = levelNumberOf(path);
    return number === null ? this.addText(path, bytes) : this.addLevel(path, number, bytes);
  }

  /** A level whose number is taken goes at the end. */
  private addLevel(fileName: string, number: number, bytes: Uint8Array): AddedFile {
    const isBeside = this.myNumbers.has(number);
    let name = safeFileName(fileName);
    if (isBeside || levelNumberOf(name) !== number) name = `level${isBeside ? this.nextNumber() : number}.txt`;
    while (!this.claim(this.folder, name)) name += '.txt';
    this.folder.write(name, bytes, { isSynced: false });
    return { path: name, isBeside };
  }

  /** After the highest number that a name can hold, it goes on with the lowest that is free. */
  private nextNumber(): number {
    do this.lastNumber = (this.lastNumber % LAST_LEVEL_NUMBER) + 1;
    while (this.usedNumbers.has(this.lastNumber));
    this.usedNumbers.add(this.lastNumber);
    return this.lastNumber;
  }

  /** A text whose name is taken gets `restored` before its name. */
  private addText(path: string, bytes: Uint8Array): AddedFile {
    const parts = path.split('/');
    const fileName = parts.pop() ?? '';
    const wanted = safeFileName(fileName);
    let folder = this.folder;
    const folderNames = parts.map((part) => {
      const name = subfolderName(folder, part);
      folder = folder.subfolder(name);
      return name;
    });
    // Making a name safe must not make a level of it, as it would of `level1?.txt`.
    const isReserved = levelNumberOf(wanted) !== levelNumberOf(fileName) || (parts.length === 0 && isPackFile(wanted));
    const isBeside = isReserved || !isGameFile(wanted) || !this.claim(folder, wanted);
    let name = wanted;
    if (isBeside) {
      let copy = 1;
      do name = besideName(wanted, copy++);
      while (!this.claim(folder, name));
    }
    folder.write(name, bytes, { isSynced: false });
    return { path: [...folderNames, name].join('/'), isBeside };
  }

  /** Takes the name if it is free. The folder is asked again, because another program may write while a restore runs. */
  private claim(folder: Folder, name: string): boolean {
    const key = folder.pathOf(name).slice(0, -name.length);
    const taken = this.takenNames.get(key) ?? new Set([...folder.fileNames(), ...folder.folderNames()].map(caseFolded));
    this.takenNames.set(key, taken);
    if (taken.has(caseFolded(name)) || folder.info(name)) return false;
    taken.add(caseFolded(name));
    return true;
  }
}

function numbersOf(paths: readonly string[]): number[] {
  return paths.flatMap((path) => levelNumberOf(path) ?? []);
}

function besideName(wanted: string, copy: number): string {
  const name = `restored ${copy > 1 ? `${copy} ` : ''}${wanted}`;
  return isGameFile(name) ? name : `${name}.txt`;
}

/** The subfolder of that name if there is one, or else a name that no file has. */
function subfolderName(parent: Folder, wanted: string): string {
  const name = numberedName(safeName(wanted), new Set(parent.fileNames().map(caseFolded)));
  return parent.folderNames().find((each) => caseFolded(each) === caseFolded(name)) ?? name;
}
