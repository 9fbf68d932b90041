import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { isPackFile } from '../game/formats/pack-text.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { CAMPAIGN_ID } from '../game/pack.ts';
import { t } from '../text/catalogue.ts';
import type { BackedUpPack } from './backup-file.ts';
import { CONFIG_FILE, caseFolded, isGameFile, withDistinctNames } from './file-names.ts';
import type { Folder } from './folder.ts';
import type { Library } from './library.ts';

/** Where edits of the campaign go that have no place of their own in it any more. */
const SPARE_FOLDER = 'Restored';
/** The highest that a level's name can hold. */
const LAST_NUMBER = 999_999_999;

type Files = ReadonlyMap<string, Uint8Array>;

const isLevel = (fileName: string): boolean => levelNumberOf(fileName) !== null;
/** A folder has only one of each. */
const isSetting = (fileName: string): boolean => isPackFile(fileName) || fileName === CONFIG_FILE;

export const levelCountIn = ({ files }: BackedUpPack): number => [...files.keys()].filter(isLevel).length;

/** The player's packs byte for byte, and the names of files that are too large for the game to read. */
export function gatherPacks(library: Library): { packs: BackedUpPack[]; leftOut: string[] } {
  const leftOut: string[] = [];
  const packs = library.locations().flatMap(({ id, own, found }) => {
    if (!own) return [];
    return { id, folderName: found?.folderName ?? '', files: filesIn(own, (fileName) => leftOut.push(fileName)) };
  });
  return { packs, leftOut };
}

function filesIn(folder: Folder, onTooLarge: (fileName: string) => void = () => {}): Files {
  const files = new Map<string, Uint8Array>();
  for (const fileName of folder.fileNames().filter(isGameFile).sort()) {
    const isTooLarge = (folder.info(fileName)?.size ?? 0) > MAX_LEVEL_BYTES;
    const bytes = isTooLarge ? undefined : folder.read(fileName);
    if (bytes) files.set(fileName, bytes);
    if (isTooLarge) onTooLarge(fileName);
  }
  return files;
}

/** Adds what the library lacks of some packs. It never writes over a file. */
export class PackRestorer {
  levelsAdded = 0;
  /** The id that each pack has here, by the one that it came with. */
  readonly ids = new Map<string, string>();

  constructor(private readonly library: Library) {}

  restore(packs: readonly BackedUpPack[]): void {
    // The campaign's last, since it may need a folder whose name one of the others has.
    for (const pack of packs) if (pack.id !== CAMPAIGN_ID) this.restorePack(pack);
    for (const { id, files } of packs) if (id === CAMPAIGN_ID) this.restoreCampaign(files);
  }

  private restorePack({ id, folderName, files }: BackedUpPack): void {
    const locations = this.library.locations();
    // One whose pack.txt can hold no id is known by its name and its levels.
    const isCopy = (own: Folder): boolean => ![...missingFrom(own, files).keys()].some(isLevel);
    const location =
      locations.find((each) => each.id === id) ??
      locations.find(({ found }) => found?.folderName === folderName && isCopy(found.folder));
    if (location?.own) this.addTo(location.own, missingFrom(location.own, files));
    else this.levelsAdded += [...files.keys()].filter(isLevel).length;
    this.ids.set(id, location?.own ? location.id : this.library.addPack(folderName, withDistinctNames(files), id));
  }

  private restoreCampaign(files: Files): void {
    const { library } = this;
    const spareFolder = (): Folder | undefined =>
      library.locations().find(({ found }) => found && caseFolded(found.folderName) === caseFolded(SPARE_FOLDER))?.own;
    const spare = spareFolder();
    const missing = [...missingFrom(library.own, spare ? missingFrom(spare, files) : files)];
    const taken = numbersIn(library.own);
    // Levels that have changed places belong together: half of them would show one twice, and hide another.
    const isInTheWay = missing.some(([fileName]) => taken.has(levelNumberOf(fileName) ?? -1));
    this.addTo(library.own, new Map(missing.filter(([fileName]) => !(isInTheWay && isLevel(fileName)))));
    if (!isInTheWay) return;
    if (!spare) library.addPack(SPARE_FOLDER, new Map());
    this.addTo(spareFolder() as Folder, new Map(missing.filter(([fileName]) => isLevel(fileName))));
  }

  /** A level whose number is taken goes at the end, and any other file under another name. */
  private addTo(folder: Folder, files: Files): void {
    const [numbers, names] = [numbersIn(folder), new Set(folder.fileNames().map(caseFolded))];
    const wanted = [...files.keys()].flatMap((fileName) => levelNumberOf(fileName) ?? []);
    let last = [...numbers, ...wanted].reduce((most, number) => Math.max(most, number), 0);
    if (wanted.length > 0 && (numbers.size + wanted.length > MAX_PACK_LEVELS || last + wanted.length > LAST_NUMBER)) {
      throw new RangeError(t('cause.pack-full', { limit: MAX_PACK_LEVELS }));
    }
    const inOrder = [...withDistinctNames(files)].sort(([a], [b]) => (levelNumberOf(a) ?? 0) - (levelNumberOf(b) ?? 0));
    for (const [fileName, bytes] of inOrder) {
      if (isSetting(fileName) && names.has(caseFolded(fileName))) continue;
      const number = levelNumberOf(fileName);
      let name = number !== null && numbers.has(number) ? `level${++last}.txt` : fileName;
      while (names.has(caseFolded(name))) name = `restored ${name.replace(/(\.txt)?$/i, '.txt')}`;
      folder.write(name, bytes);
      names.add(caseFolded(name));
      if (number !== null) this.levelsAdded++;
    }
  }
}

function numbersIn(folder: Folder): Set<number> {
  return new Set(folder.fileNames().flatMap((fileName) => levelNumberOf(fileName) ?? []));
}

/** Those that the folder does not hold under any name. */
function missingFrom(folder: Folder, files: Files): Files {
  const digestOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));
  const held = new Set([...filesIn(folder).values()].map(digestOf));
  return new Map([...files].filter(([fileName, bytes]) => isGameFile(fileName) && !held.has(digestOf(bytes))));
}
