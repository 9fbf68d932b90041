import { type ChosenLevel, chosenIn, findChosen, type Pack, type PackFile } from '../game/pack.ts';

export interface FoundLevel {
  readonly file: PackFile;
  /** Its text is no longer the one that was chosen. */
  readonly isChanged: boolean;
}

/**
 * What has become of a level since the pack was as `before`. Undefined if it is gone: another level that has been moved
 * into its place is no edit of it.
 */
export function findAgain(chosen: ChosenLevel, before: Pack | undefined, now: Pack): FoundLevel | undefined {
  const same = findChosen(now, chosen);
  if (same) return { file: same, isChanged: false };
  const file = now.files.find(({ fileName }) => fileName === chosen.fileName);
  if (!file) return undefined;
  const wasElsewhere = before !== undefined && chosenIn(before, file).copies >= chosenIn(now, file).copies;
  return wasElsewhere ? undefined : { file, isChanged: true };
}
