import { PACK_FILE } from '../game/formats/pack-text.ts';
import type { Change } from '../profile/changes.ts';
import type { PackFolder } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { keptIn } from '../profile/slot.ts';
import type { Folder } from './folder.ts';
import { packFileIn, packFileWithId } from './pack-file.ts';
import { readTextBytes } from './text-files.ts';

const PREFIX = 'pack/';

/** A folder of the player's. */
export interface FoundFolder {
  readonly folderName: string;
  readonly folder: Folder;
  /** The `id:` line of its pack.txt, or nothing. */
  readonly idLine: string;
}

/** The profile, as far as ids need it. */
export type ProfileAccess = Pick<Profile, 'read' | 'newId'> & { save(change: Change): unknown };

/** An id may be an old folder's name, which a line cannot hold as it is. */
export function idLineOf(packId: string): string {
  return encodeURIComponent(packId.slice(PREFIX.length));
}

function idIn({ idLine }: FoundFolder): string | undefined {
  try {
    return idLine ? PREFIX + decodeURIComponent(idLine) : undefined;
  } catch {
    return undefined;
  }
}

/** Says which folder is which pack, however they have been renamed, copied, deleted and made again. */
export class PackIds {
  constructor(private readonly profile: ProfileAccess) {}

  fresh(): string {
    return PREFIX + this.profile.newId();
  }

  lastNameOf(packId: string): string | undefined {
    return this.known[packId]?.name;
  }

  /** Gives each folder an id that no other has, and remembers it. */
  assign<Found extends FoundFolder>(folders: readonly Found[]): Map<Found, string> {
    const { known } = this;
    const marks = new Map(folders.map((found) => [found, found.folder.identity()]));
    const knownAs = (isIt: (entry: PackFolder) => boolean): string | undefined =>
      Object.keys(known).findLast((id) => isIt(known[id] as PackFolder));
    const declared = (found: Found, isIt: (entry?: PackFolder) => boolean): string | undefined =>
      isIt(known[idIn(found) ?? '']) ? idIn(found) : undefined;
    const isMarked = (found: Found, entry?: PackFolder): boolean =>
      Boolean(entry?.mark) && entry?.mark === marks.get(found);

    // The strongest claim first.
    const claims: ((found: Found) => string | undefined)[] = [
      (found) => declared(found, (entry) => isMarked(found, entry)),
      (found) => declared(found, (entry) => entry?.name === found.folderName),
      // Its pack.txt may have been replaced, by a copy of another pack's too.
      (found) => knownAs((entry) => isMarked(found, entry)),
      (found) => knownAs(({ name, mark }) => mark === null && name === found.folderName),
      (found) => (found.idLine ? undefined : this.idFromName(found.folderName)),
      idIn,
      () => this.fresh(),
    ];
    const [ids, taken] = [new Map<Found, string>(), new Set<string>()];
    for (const claim of claims) {
      for (const found of folders) {
        const id = ids.has(found) ? undefined : claim(found);
        if (id && !taken.has(id)) ids.set(found, id);
        if (id) taken.add(id);
      }
    }

    for (const [found, id] of ids) if (this.hasRecords(id)) this.write(found, id);
    this.remember([...ids].map(([found, id]) => [id, this.entryFor(found, id, marks.get(found) ?? null)]));
    return ids;
  }

  /** Puts the id in the folder's pack.txt, where it survives a move to another disk. Do it before the pack is played. */
  write(found: FoundFolder, packId: string): void {
    if (idIn(found) === packId) return;
    try {
      const fileName = packFileIn(found.folder) ?? PACK_FILE;
      const bytes = packFileWithId(readTextBytes(found.folder, fileName), idLineOf(packId));
      if (bytes) found.folder.write(fileName, bytes);
    } catch {
      // The folder is still known by its mark, and the next look tries again.
    }
  }

  private get known(): Readonly<Record<string, PackFolder>> {
    return this.profile.read('packs').folders;
  }

  /** Before there were ids, records were kept under the folder's name. The first folder of that name takes them over. */
  private idFromName(folderName: string): string | undefined {
    const id = PREFIX + folderName;
    return !this.known[id] && this.hasRecords(id) ? id : undefined;
  }

  private hasRecords(packId: string): boolean {
    const { profile } = this;
    const owners = (['runs', 'draft', 'pack-draft'] as const).flatMap((name) => keptIn(profile, name, packId));
    return (
      owners.length > 0 || packId in profile.read('progress').packs || packId in profile.read('high-scores').tables
    );
  }

  /** Where folders have no marks, one that holds its id is not to be mistaken for a later one of its name. */
  private entryFor(found: FoundFolder, packId: string, mark: string | null): PackFolder {
    return { name: found.folderName, mark: mark ?? (idIn(found) === packId ? packId : null) };
  }

  private remember(entries: readonly (readonly [string, PackFolder])[]): void {
    const { known } = this;
    const news = entries.filter(([id, { name, mark }]) => known[id]?.name !== name || known[id]?.mark !== mark);
    if (news.length > 0) this.profile.save({ to: 'packs', folders: Object.fromEntries(news) });
  }
}
