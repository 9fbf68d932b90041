import { PACK_FILE, packFileAmong, parsePackText } from '../game/formats/pack-text.ts';
import { CAMPAIGN_ID } from '../game/pack.ts';
import { storedName } from '../text/default-names.ts';
import type { BackedUpPack } from './backup-file.ts';
import { FileAdder } from './file-adder.ts';
import { explainFileError } from './file-errors.ts';
import type { Folder } from './folder.ts';
import type { Library } from './library.ts';
import { mergePackText } from './merge-pack-text.ts';
import { hasSameOrder, isLevelPath, missingFiles, type PackFiles } from './missing-files.ts';
import { linesToAppend, packFileWithId } from './pack-file.ts';
import { idLineOf } from './pack-ids.ts';
import { type ListedFile, listLevelsFolder, readListedFile } from './pack-listing.ts';
import type { PackLocation } from './pack-locations.ts';
import type { Steps } from './steps.ts';
import { decodeText, encodeText } from './text-files.ts';

/** The pack for levels that cannot go where they came from. */
const SPARE_FOLDER = storedName('pack.restored');

/** What a restore did that the player must be told. `pack` is a pack's name. */
export type RestoreNote =
  | { readonly kind: 'beside'; readonly pack: string; readonly from: string; readonly to: string }
  | { readonly kind: 'details' | 'campaign-edits' | 'puzzles'; readonly pack: string }
  | { readonly kind: 'failed'; readonly pack: string; readonly cause: string };

/** A pack here, as it was before anything was added to it. */
interface Target {
  readonly id: string;
  readonly name: string;
  readonly folder: Folder;
  readonly files: PackFiles;
}

/** Adds what the library lacks of a backup's packs. A pack that fails is noted, and the others go on. */
export class PackRestorer {
  /** The id that a pack has here, by the one that it came with, where the two differ. */
  readonly ids = new Map<string, string>();
  readonly notes: RestoreNote[] = [];
  levelsAdded = 0;
  /** How many of the backup's files have been dealt with. */
  filesDone = 0;
  private locations: readonly PackLocation[] = [];
  private listed: ReadonlyMap<string, readonly ListedFile[]> = new Map();

  constructor(private readonly library: Library) {}

  /** `isCampaignBegun` says whether he has played the campaign here. `puzzles` are the texts of levels with no pack. */
  *restore(packs: readonly BackedUpPack[], isCampaignBegun: boolean, puzzles: readonly string[]): Steps {
    yield* this.survey();
    const ownPacks = packs.filter(({ id }) => id !== CAMPAIGN_ID);
    const targets = yield* this.findTargets(ownPacks);
    const newFolders = this.library.reserveFolders(ownPacks.filter(({ id }) => !targets.has(id)));
    for (const pack of ownPacks) {
      const location = targets.get(pack.id);
      const work = location ? this.mergePack(pack, location) : this.addPack(pack, newFolders.get(pack.id) as string);
      yield* this.guarded(location?.name ?? pack.folderName, pack.files.size, work);
    }
    // These come last, so that the spare pack does not take a name that one of the others needs.
    const [campaign] = this.locations as [PackLocation];
    const files = packs.find(({ id }) => id === CAMPAIGN_ID)?.files ?? new Map();
    yield* this.guarded(campaign.name, files.size, this.mergeCampaign(files, campaign, isCampaignBegun));
    const puzzleFiles = new Map(puzzles.map((text, index) => [`level${index + 1}.txt`, encodeText(text)]));
    if (puzzles.length > 0) yield* this.guarded(SPARE_FOLDER, 0, this.addToSparePack(puzzleFiles, 'puzzles'));
  }

  private *survey(): Steps {
    // A guest has no folder to restore into. The backup's pack of that id takes its place.
    this.locations = this.library.locations().filter(({ isGuest }) => !isGuest);
    yield;
    this.listed = listLevelsFolder(this.library.own, this.locations).files;
    yield;
  }

  private *guarded(pack: string, fileCount: number, work: Steps): Steps {
    const doneAfter = this.filesDone + fileCount;
    try {
      yield* work;
    } catch (error) {
      this.notes.push({ kind: 'failed', pack, cause: explainFileError(error) });
    }
    this.filesDone = doneAfter;
    yield;
  }

  /** Which of the backup's packs are here already, by their ids in the backup. */
  private *findTargets(packs: readonly BackedUpPack[]): Steps<Map<string, PackLocation>> {
    const byId = new Map(this.locations.map((location) => [location.id, location]));
    const targets = new Map(packs.flatMap(({ id }) => (byId.has(id) ? [[id, byId.get(id) as PackLocation]] : [])));
    const unmatched = this.locations.filter(({ id }) => !targets.has(id));
    const byFolderName = new Map(unmatched.map((location) => [location.found?.folderName, location]));
    // A folder that was copied to both machines before it had an id has two. Its name and its levels show that it is one.
    for (const { id, folderName, files } of packs) {
      const namesake = targets.has(id) ? undefined : byFolderName.get(folderName);
      if (!namesake) continue;
      const mine = yield* this.read(namesake);
      if ([...missingFiles(files, mine.files).keys()].some(isLevelPath)) continue;
      targets.set(id, namesake);
      this.ids.set(id, namesake.id);
      byFolderName.delete(folderName);
    }
    return targets;
  }

  private *read({ id, name, own }: PackLocation): Steps<Target> {
    const files = new Map<string, Uint8Array>();
    for (const file of this.listed.get(id) ?? []) {
      const bytes = readListedFile(file);
      if (typeof bytes !== 'string') files.set(file.pathInPack, bytes);
      yield;
    }
    return { id, name, folder: own as Folder, files };
  }

  /** The folder has its id from the start, so if the restore is cut short, the next one fills in the rest. */
  private *addPack({ id, files }: BackedUpPack, folderName: string): Steps {
    const packFile = packFileAmong([...files.keys()]) ?? PACK_FILE;
    const described = packFileWithId(files.get(packFile), idLineOf(id)) ?? (files.get(packFile) as Uint8Array);
    const { own } = this.library;
    own.addFolder(folderName, new Map([[packFile, described]]));
    const others = new Map([...files].filter(([path]) => path !== packFile));
    yield* this.add(missingFiles(others, new Map()), own.subfolder(folderName), folderName);
  }

  private *mergePack({ files }: BackedUpPack, location: PackLocation): Steps {
    const target = yield* this.read(location);
    const theirs = new Map(files);
    const packFile = packFileAmong([...files.keys()]);
    const isSameOrder = hasSameOrder(files, target.files);
    if (packFile && this.mergeDetails(files.get(packFile) as Uint8Array, target, isSameOrder)) theirs.delete(packFile);
    yield* this.add(missingFiles(theirs, target.files), target.folder, target.name);
  }

  /** Adds what his pack.txt leaves out. Returns whether it now says all that the backup's does. */
  private mergeDetails(bytes: Uint8Array, { id, name, folder, files }: Target, isSameOrder: boolean): boolean {
    const fileName = packFileAmong(folder.fileNames());
    const theirs = decodeText(bytes);
    if (!fileName) {
      if (!isSameOrder && parsePackText(theirs.text).paths.length > 0) return false;
      folder.write(PACK_FILE, packFileWithId(bytes, idLineOf(id)) ?? bytes);
      if (mergePackText('', theirs.text).linesToAdd.length > 0) this.notes.push({ kind: 'details', pack: name });
      return true;
    }
    if (!files.has(fileName)) return false;
    const mine = decodeText(files.get(fileName) as Uint8Array);
    const { linesToAdd, hasMore } = mergePackText(mine.text, theirs.text, isSameOrder);
    if (linesToAdd.length === 0) return !hasMore;
    if (!mine.isUnicode || !theirs.isUnicode) return false;
    folder.write(fileName, encodeText(mine.text + linesToAppend(mine.text, linesToAdd)));
    this.notes.push({ kind: 'details', pack: name });
    return !hasMore;
  }

  /** A file in the campaign changes what the campaign is, so the backup's go there only if he has not begun it. */
  private *mergeCampaign(files: PackFiles, location: PackLocation, isBegun: boolean): Steps {
    const { folder, name, files: mine } = yield* this.read(location);
    const missing = missingFiles(files, mine);
    if (missing.size === 0) return;
    const myNames = folder.fileNames();
    if (!isBegun && !myNames.some(isLevelPath) && !packFileAmong(myNames)) {
      const packFile = packFileAmong([...missing.keys()]);
      if (packFile) folder.write(packFile, missing.get(packFile) as Uint8Array);
      return yield* this.add(new Map([...missing].filter(([path]) => path !== packFile)), folder, name);
    }
    const levels = new Map([...missing].filter(([path]) => isLevelPath(path)));
    if (levels.size > 0) yield* this.addToSparePack(levels, 'campaign-edits');
    yield* this.add(new Map([...missing].filter(([path]) => !levels.has(path))), folder, name);
  }

  private *addToSparePack(levels: PackFiles, kind: 'campaign-edits' | 'puzzles'): Steps {
    const { library } = this;
    const id = library.packInFolder(SPARE_FOLDER) ?? library.addPack(SPARE_FOLDER, new Map());
    yield* this.survey();
    const { folder, name, files } = yield* this.read(this.locations.find((each) => each.id === id) as PackLocation);
    const missing = missingFiles(levels, files);
    yield* this.add(missing, folder, name);
    if (missing.size > 0) this.notes.push({ kind, pack: name });
  }

  private *add(files: PackFiles, folder: Folder, pack: string): Steps {
    if (files.size === 0) return;
    const adder = new FileAdder(folder, [...files.keys()]);
    for (const [from, bytes] of files) {
      const { path: to, isBeside } = adder.add(from, bytes);
      if (isBeside) this.notes.push({ kind: 'beside', pack, from, to });
      if (isLevelPath(from)) this.levelsAdded++;
      this.filesDone++;
      yield;
    }
  }
}
