import { PACK_FILE } from '../game/formats/pack-text.ts';
import type { Change } from '../profile/changes.ts';
import type { PackFolder } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { keptIn } from '../profile/slot.ts';
import { type FolderFacts, matchPackIds } from './match-pack-ids.ts';
import { packFileIn, packFileWithId } from './pack-file.ts';
import type { Subfolder } from './pack-folders.ts';
import { readTextBytes } from './text-files.ts';

/** How the ids of the player's packs begin. */
export const OWN_PREFIX = 'pack/';

/** The folder of one of the player's packs. */
export interface FoundFolder extends Subfolder {
  /** The `id:` line of its pack.txt. Empty if there is none. */
  readonly idLine: string;
}

/** The part of the profile that pack ids need. */
export type ProfileAccess = Pick<Profile, 'read' | 'newId'> & { save(change: Change): unknown };

/** It is percent-encoded, because an id from the first release is a folder's name, and may hold any character. */
export function idLineOf(packId: string): string {
  return encodeURIComponent(packId.slice(OWN_PREFIX.length));
}

function declaredIdOf({ idLine }: FoundFolder): string | undefined {
  try {
    return idLine ? OWN_PREFIX + decodeURIComponent(idLine) : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps each pack's id in its pack.txt and in the profile. `matchPackIds` decides which folder has which. */
export class PackIds {
  constructor(private readonly profile: ProfileAccess) {}

  fresh(): string {
    return OWN_PREFIX + this.profile.newId();
  }

  lastNameOf(packId: string): string | undefined {
    return this.lastSeen()[packId]?.name;
  }

  /** Gives each folder an id that no other has, and notes in the profile where each id now is. */
  assign<Found extends FoundFolder>(folders: readonly Found[]): Map<Found, string> {
    if (folders.length === 0) return new Map();
    const [lastSeen, played] = [this.lastSeen(), this.idsWithRecords()];
    const facts = folders.map((found): FolderFacts & { found: Found } => {
      const path = found.path.join('/');
      const idFromName = OWN_PREFIX + path;
      const legacyId = played.has(idFromName) && !lastSeen[idFromName] ? idFromName : undefined;
      return { found, path, identity: found.folder.identity(), declaredId: declaredIdOf(found), legacyId };
    });
    const matched = matchPackIds(facts, lastSeen, () => this.fresh());

    const [ids, moved] = [new Map<Found, string>(), {} as Record<string, PackFolder>];
    for (const each of facts) {
      const id = matched.get(each) as string;
      ids.set(each.found, id);
      if (played.has(id)) this.write(each.found, id);
      // A browser's folder has no identity. Its declared id stands in, or a later folder of its name would inherit the id.
      const mark = each.identity ?? (each.declaredId === id ? id : null);
      if (lastSeen[id]?.name !== each.path || lastSeen[id]?.mark !== mark) moved[id] = { name: each.path, mark };
    }
    this.note(moved);
    return ids;
  }

  /** Notes the ids of folders that are about to be made, so that each gets its id even if its pack.txt cannot hold it. */
  expect(folderNames: ReadonlyMap<string, string>): void {
    this.note(Object.fromEntries([...folderNames].map(([id, name]) => [id, { name, mark: null }])));
  }

  /** Puts the id in the folder's pack.txt, where it survives a move to another disk. Do it before the pack is played. */
  write(found: FoundFolder, packId: string): void {
    if (declaredIdOf(found) === packId) return;
    try {
      const fileName = packFileIn(found.folder) ?? PACK_FILE;
      const bytes = packFileWithId(readTextBytes(found.folder, fileName), idLineOf(packId));
      if (bytes) found.folder.write(fileName, bytes);
    } catch {
      // The profile still knows the folder, and the next call tries again.
    }
  }

  private lastSeen(): Readonly<Record<string, PackFolder>> {
    return this.profile.read('packs').folders;
  }

  private note(folders: Readonly<Record<string, PackFolder>>): void {
    if (Object.keys(folders).length > 0) this.profile.save({ to: 'packs', folders });
  }

  private idsWithRecords(): Set<string> {
    const { profile } = this;
    return new Set([
      ...(['runs', 'draft', 'pack-draft'] as const).flatMap((name) => keptIn(profile, name)).map(({ owner }) => owner),
      ...Object.keys(profile.read('progress').packs),
      ...Object.keys(profile.read('high-scores').tables),
    ]);
  }
}
