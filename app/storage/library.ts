import { levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { isPackFile, PACK_FILE, parsePackText } from '../game/formats/pack-text.ts';
import { OPENED_ID, type Pack, UNMADE_PACK_ID } from '../game/pack.ts';
import { t } from '../text/catalogue.ts';
import { caseFolded, freeFolderName } from './file-names.ts';
import type { Folder } from './folder.ts';
import { packFileWithId } from './pack-file.ts';
import { idLineOf, PackIds, type ProfileAccess } from './pack-ids.ts';
import { findPacks, type PackLocation } from './pack-locations.ts';
import { PackReader } from './pack-reader.ts';

const FILES_A_STEP = 40;

/** A pack as it is at this moment, and where it is. */
export interface LocatedPack {
  readonly pack: Pack;
  readonly location: PackLocation;
}

/** Every level there is to play: the shipped ones under the player's own, and a pack for each subfolder of either. */
export class Library {
  /** A level file from outside, named on the command line or picked in a dialog. It is read, never written. */
  opened: { readonly folder: Folder; readonly fileName: string } | undefined;
  private readonly ids: PackIds;
  private readonly readers = new Map<string, PackReader>();

  constructor(
    readonly shipped: Folder,
    readonly own: Folder,
    profile: ProfileAccess,
  ) {
    this.ids = new PackIds(profile);
  }

  /** Each call looks at the folders afresh. */
  locations(): PackLocation[] {
    return findPacks(this.shipped, this.own, this.ids);
  }

  /** A pack that is not there has no files, and a problem that says so. */
  open(id: string, locations: readonly PackLocation[] = this.locations()): LocatedPack {
    const location = locations.find((each) => each.id === id);
    if (location?.found) this.ids.write(location.found, id);
    const reader = this.readerOf(id, location);
    if (location) return { location, pack: reader.read(location) };

    const nowhere = {
      id,
      name: this.ids.lastNameOf(id) ?? id.replace(/^\w+\//, ''),
      author: '',
      about: '',
      text: parsePackText(''),
    };
    if (id === OPENED_ID && this.opened) {
      const { folder, fileName } = this.opened;
      const outside = { ...nowhere, name: fileName, shipped: folder };
      return {
        location: outside,
        pack: reader.read(outside, { fileName, number: levelNumberOf(fileName) ?? 1, problems: [] }),
      };
    }
    if (id === UNMADE_PACK_ID) {
      const unmade = { ...nowhere, name: t('workshop.my-levels') };
      return { location: unmade, pack: reader.read(unmade) };
    }
    const problem = t('pack.missing', { name: nowhere.name });
    return { location: nowhere, pack: { ...reader.read(nowhere), problem } };
  }

  /** The work of opening a large pack, as short steps. Any that is not taken is left to `open`. */
  stepsToOpen(id: string): (() => void)[] {
    const location = this.locations().find((each) => each.id === id);
    const [folder, reader] = [location?.own, this.readerOf(id, location)];
    const names = folder?.fileNames().filter((fileName) => levelNumberOf(fileName) !== null) ?? [];
    if (!folder || names.length <= FILES_A_STEP || names.length > MAX_PACK_LEVELS) return [];
    return Array.from(
      { length: Math.ceil(names.length / FILES_A_STEP) },
      (_, step) => () => reader.readAhead(folder, names.slice(step * FILES_A_STEP, (step + 1) * FILES_A_STEP)),
    );
  }

  readPack(id: string): Pack {
    return this.open(id).pack;
  }

  /** Makes a pack of these files or of none, in a folder that is not there yet. Returns its id, a new one unless given. */
  addPack(wantedName: string, files: ReadonlyMap<string, Uint8Array>, id: string = this.ids.fresh()): string {
    const folderName = freeFolderName(this.own, wantedName);
    const packFile = [...files.keys()].sort().find(isPackFile) ?? PACK_FILE;
    const described = packFileWithId(files.get(packFile), idLineOf(id));
    this.own.addFolder(folderName, described ? new Map([...files, [packFile, described]]) : files);
    return this.packInFolder(folderName) as string;
  }

  packInFolder(folderName: string): string | undefined {
    return this.locations().find(({ found }) => found && caseFolded(found.folderName) === caseFolded(folderName))?.id;
  }

  private readerOf(id: string, location: PackLocation | undefined): PackReader {
    if (!this.readers.has(id)) location?.own?.removeTemporaryFiles();
    const reader = this.readers.get(id) ?? new PackReader();
    this.readers.set(id, reader);
    return reader;
  }
}
