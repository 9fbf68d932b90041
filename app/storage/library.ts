import { levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { PACK_FILE, packFileAmong, parsePackText } from '../game/formats/pack-text.ts';
import { OPENED_ID, type Pack, UNMADE_PACK_ID } from '../game/pack.ts';
import { t } from '../text/catalogue.ts';
import { caseFolded, freeFolderName, numberedName, safeName } from './file-names.ts';
import type { Folder } from './folder.ts';
import { filesIn, folderInMemory, type GuestPack, guestIdOf, holdsSameLevels } from './guest-packs.ts';
import { packFileWithId } from './pack-file.ts';
import { idLineOf, PackIds, type ProfileAccess } from './pack-ids.ts';
import { findPacks, type PackLocation } from './pack-locations.ts';
import { PackReader, type ParsedAhead } from './pack-reader.ts';
import type { Steps } from './steps.ts';

/** A pack as it is at this moment, and where it is. */
export interface LocatedPack {
  readonly pack: Pack;
  readonly location: PackLocation;
}

/** Every level there is to play: the shipped ones under the player's own, and the packs in the subfolders of both. */
export class Library {
  /** A level file from outside, or a level that has arrived and is not kept. It is read, never written. */
  opened: { readonly folder: Folder; readonly fileName: string } | undefined;
  private readonly guests = new Map<string, GuestPack>();
  private readonly ids: PackIds;
  private readonly readers = new Map<string, PackReader>();

  constructor(
    readonly shipped: Folder,
    readonly own: Folder,
    profile: ProfileAccess,
    private readonly parsedAhead?: ParsedAhead,
  ) {
    this.ids = new PackIds(profile);
  }

  /** Each call looks at the folders afresh. */
  locations(): PackLocation[] {
    return findPacks(this.shipped, this.own, this.ids, [...this.guests.values()]);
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

  /** Parses a pack's levels one by one. `open` parses whatever these steps have not. */
  *stepsToOpen(id: string): Steps<void> {
    const location = this.locations().find((each) => each.id === id);
    const reader = this.readerOf(id, location);
    for (const folder of [location?.shipped, location?.own].filter((each) => each !== undefined)) {
      const fileNames = folder.fileNames().filter((fileName) => levelNumberOf(fileName) !== null);
      if (fileNames.length > MAX_PACK_LEVELS) return;
      for (const fileName of fileNames) {
        reader.readAhead(folder, fileName);
        yield;
      }
    }
  }

  readPack(id: string): Pack {
    return this.open(id).pack;
  }

  /** Makes a pack of these files or of none, in a folder that is not there yet. Returns its new id. */
  addPack(wantedName: string, files: ReadonlyMap<string, Uint8Array>, id: string = this.ids.fresh()): string {
    const folderName = freeFolderName(this.own, wantedName);
    const packFile = packFileAmong([...files.keys()]) ?? PACK_FILE;
    const described = packFileWithId(files.get(packFile), idLineOf(id));
    this.own.addFolder(folderName, described ? new Map([...files, [packFile, described]]) : files);
    return this.packInFolder(folderName) as string;
  }

  /** Lists a pack without writing it, and returns its id. If he has kept it before and not changed it, that is his copy's. */
  addGuest(name: string, files: ReadonlyMap<string, Uint8Array>): string {
    const wanted = guestIdOf(name, files);
    const kept = this.locations().find(({ id }) => id === wanted)?.own;
    if (kept && holdsSameLevels(kept, files)) return wanted;
    const id = kept ? this.ids.fresh() : wanted;
    this.guests.set(id, { id, name: safeName(name), folder: folderInMemory(id, files) });
    return id;
  }

  /** Writes a guest into the player's folder, beside whatever is there. Returns its id. */
  keepGuest(id: string): string {
    const guest = this.guests.get(id);
    const isWaiting = guest && this.locations().some((each) => each.id === id && each.isGuest);
    const keptId = isWaiting ? this.addPack(guest.name, filesIn(guest.folder), id) : id;
    this.guests.delete(id);
    return keptId;
  }

  /** Chooses a free folder name for each of these packs, by its id. The folder that is made there will have that id. */
  reserveFolders(packs: readonly { readonly id: string; readonly folderName: string }[]): Map<string, string> {
    const taken = new Set(this.namesInUse());
    const folderNames = new Map<string, string>();
    for (const { id, folderName } of packs) {
      const name = numberedName(safeName(folderName), taken);
      taken.add(caseFolded(name));
      folderNames.set(id, name);
    }
    this.ids.expect(folderNames);
    return folderNames;
  }

  /** The id of the pack at this path. If a file or a wrapper has that name, it is that of `NAME 2`, as `addPack` names it. */
  packInFolder(path: string): string | undefined {
    const ids = new Map(
      this.locations().flatMap(({ id, found }) => (found ? [[caseFolded(found.path.join('/')), id]] : [])),
    );
    const notPacks = new Set(this.namesInUse().filter((name) => !ids.has(name)));
    return ids.get(caseFolded(numberedName(path, notPacks)));
  }

  /** They are case-folded. A levels folder that cannot be read has none, and the write that follows reports why. */
  private namesInUse(): string[] {
    try {
      return [...this.own.folderNames(), ...this.own.fileNames()].map(caseFolded);
    } catch {
      return [];
    }
  }

  private readerOf(id: string, location: PackLocation | undefined): PackReader {
    if (!this.readers.has(id)) location?.own?.removeTemporaryFiles();
    const reader = this.readers.get(id) ?? new PackReader(this.parsedAhead);
    this.readers.set(id, reader);
    return reader;
  }
}
