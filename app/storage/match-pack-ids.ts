// Scores and progress are kept under a pack's id, so each folder must keep its id while the player renames, copies,
// deletes and edits folders. Two things say which id a folder has: the `id:` line in its pack.txt, and the profile's
// record of where each id was last seen. Either can be out of date, so the rules below go from sure to unsure.

import type { PackFolder } from '../profile/documents.ts';

/** What can be seen of one folder. */
export interface FolderFacts {
  /** Its path inside the levels folder. */
  readonly path: string;
  /** It stays the same through a rename, and differs in a copy. Null in a browser. */
  readonly identity: string | null;
  /** The id in its pack.txt. */
  readonly declaredId: string | undefined;
  /** The id under which the first release kept this folder's records, if no folder has taken them over yet. */
  readonly legacyId: string | undefined;
}

/** Proposes an id for a folder, or has nothing to say about it. */
type Rule = (folder: FolderFacts) => string | undefined;

/** Gives each folder an id that no other has. `lastSeen` is by id, and an entry's `mark` is that folder's identity. */
export function matchPackIds(
  folders: readonly FolderFacts[],
  lastSeen: Readonly<Record<string, PackFolder>>,
  freshId: () => string,
): Map<FolderFacts, string> {
  const entries = Object.entries(lastSeen);
  const idByIdentity = new Map(entries.flatMap(([id, { mark }]) => (mark ? [[mark, id] as const] : [])));
  const idByPathAlone = new Map(entries.flatMap(([id, { name, mark }]) => (mark ? [] : [[name, id] as const])));

  // The pack.txt and the profile agree.
  /** The very folder that had this id, under any name. So an original wins over its copies. */
  const sameFolderAndId: Rule = ({ declaredId = '', identity }) =>
    identity && lastSeen[declaredId]?.mark === identity ? declaredId : undefined;
  /** The same name and id, as in a browser or after the levels folder has moved to another disk. */
  const samePathAndId: Rule = ({ declaredId = '', path }) =>
    lastSeen[declaredId]?.name === path ? declaredId : undefined;

  // Only the profile knows the folder: its pack.txt has no id, or has been replaced with another pack's.
  const sameFolder: Rule = ({ identity }) => idByIdentity.get(identity ?? '');
  /** For a folder that had neither an identity nor an id of its own, so that its name is all there is to go by. */
  const samePath: Rule = ({ path }) => idByPathAlone.get(path);

  // The profile has never seen the folder.
  const fromFirstRelease: Rule = ({ declaredId, legacyId }) => (declaredId ? undefined : legacyId);
  const fromAnotherMachine: Rule = ({ declaredId }) => declaredId;

  const rules = [sameFolderAndId, samePathAndId, sameFolder, samePath, fromFirstRelease, fromAnotherMachine, freshId];
  const [ids, taken] = [new Map<FolderFacts, string>(), new Set<string>()];
  // Every folder tries one rule before any tries the next, so an id goes to the folder with the surest claim to it.
  for (const rule of rules) {
    for (const folder of folders.filter((each) => !ids.has(each))) {
      const id = rule(folder);
      if (!id || taken.has(id)) continue;
      ids.set(folder, id);
      taken.add(id);
    }
  }
  return ids;
}
