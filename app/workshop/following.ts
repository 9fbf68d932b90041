import { type ChosenLevel, chosenIn, findChosen, type Pack, type PackFile } from '../game/pack.ts';

export interface FoundLevel {
  readonly file: PackFile;
  /** Whether the file has been edited since the level was chosen. */
  readonly isChanged: boolean;
}

/**
 * Finds a level again after its pack has changed from `before`. Undefined if it is gone. Another level that has been
 * moved to its file name does not count as an edit of it.
 */
export function findAgain(chosen: ChosenLevel, before: Pack | undefined, now: Pack): FoundLevel | undefined {
  const same = findChosen(now, chosen);
  if (same) return { file: same, isChanged: false };
  const file = now.files.find(({ fileName }) => fileName === chosen.fileName);
  if (!file) return undefined;
  const wasElsewhere = before !== undefined && chosenIn(before, file).copies >= chosenIn(now, file).copies;
  return wasElsewhere ? undefined : { file, isChanged: true };
}
