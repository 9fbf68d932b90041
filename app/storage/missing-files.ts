import { toBase64 } from '@exodus/bytes/base64.js';
import { levelNumberOf } from '../game/formats/pack-order.ts';

/** A pack's files by their paths inside it. */
export type PackFiles = ReadonlyMap<string, Uint8Array>;

/** A file in a subfolder has a slash in its path, so it is never a level. */
export function isLevelPath(path: string): boolean {
  return levelNumberOf(path) !== null;
}

/**
 * The files of a backed-up pack that the pack here lacks. Files are matched by their bytes, since they may have been
 * renamed or reordered, and one for one, since a pack may hold a level twice. A level is matched only by a file that is
 * played: `level2 (conflicted copy).txt` does not stand for `level2.txt`.
 */
export function missingFiles(theirs: PackFiles, mine: PackFiles): PackFiles {
  const myContents = new Map([...mine].map(([path, bytes]) => [path, toBase64(bytes)]));
  const renamed: [path: string, bytes: Uint8Array, content: string][] = [];
  for (const [path, bytes] of theirs) {
    const content = toBase64(bytes);
    if (myContents.get(path) === content) myContents.delete(path);
    else renamed.push([path, bytes, content]);
  }

  const [myLevels, myOthers] = [new Map<string, number>(), new Map<string, number>()];
  for (const [path, content] of myContents) {
    const counts = isLevelPath(path) ? myLevels : myOthers;
    counts.set(content, (counts.get(content) ?? 0) + 1);
  }
  const takeOne = (counts: Map<string, number>, content: string): boolean => {
    const count = counts.get(content) ?? 0;
    if (count > 0) counts.set(content, count - 1);
    return count > 0;
  };
  const levels = renamed.filter(([path, , content]) => isLevelPath(path) && !takeOne(myLevels, content));
  // A text that he has since renamed into a level is here too.
  const others = renamed.filter(
    ([path, , content]) => !isLevelPath(path) && !takeOne(myOthers, content) && !takeOne(myLevels, content),
  );
  levels.sort(([a], [b]) => (levelNumberOf(a) ?? 0) - (levelNumberOf(b) ?? 0));
  return new Map([...levels, ...others].map(([path, bytes]) => [path, bytes]));
}

/** Whether both have the same level under every name that mine uses, so that a number means the same in both. */
export function hasSameOrder(theirs: PackFiles, mine: PackFiles): boolean {
  const isAlike = (bytes: Uint8Array, other?: Uint8Array): boolean => !!other && toBase64(bytes) === toBase64(other);
  return [...mine].every(([path, bytes]) => !isLevelPath(path) || isAlike(bytes, theirs.get(path)));
}
