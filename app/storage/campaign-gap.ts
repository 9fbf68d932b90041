import { levelIdOf } from '../game/level-id.ts';
import { CAMPAIGN_ID, type PackFile } from '../game/pack.ts';
import { freeFileName } from './file-names.ts';
import type { Library } from './library.ts';
import { PackReader } from './pack-reader.ts';

/**
 * Call this after one of the player's files in the campaign has been deleted.
 *
 * His files cover the shipped levels of the same numbers, so deleting one leaves a gap through which a shipped level
 * shows. If he has reordered the campaign, that can show a level twice and keep another hidden. Say that the shipped
 * levels are A B, and his files are B A. Deleting his B gives A A. Moving his A into the gap gives A B again.
 */
export function closeCampaignGap(library: Library, deleted: PackFile): void {
  if (!deleted.isEdited || deleted.number === null) return;
  const { pack, location } = library.open(CAMPAIGN_ID);
  const shipped = new PackReader().read({ ...location, own: undefined }).files;
  let unmoved = pack.files.filter(({ isEdited, number }) => isEdited && number !== null);

  /** His file that covers the shipped original of the deleted level, if that level is now nowhere to be seen. */
  const coverOfDeleted = (): PackFile | undefined => {
    if (pack.files.some((file) => haveSameGrid(file, deleted))) return undefined;
    const original = shipped.find((file) => haveSameGrid(file, deleted));
    return original && unmoved.find(({ number }) => number === original.number);
  };
  /** His copy of the shipped level that shows through a gap. */
  const copyOfUncovered = (gap: PackFile): PackFile | undefined => {
    const uncovered = shipped.find(({ number }) => number === gap.number);
    return uncovered && unmoved.find((file) => haveSameGrid(file, uncovered));
  };

  // Each move leaves a new gap, which may need closing in turn.
  let gap = deleted;
  let next = coverOfDeleted() ?? copyOfUncovered(gap);
  while (next) {
    library.own.rename(next.fileName, freeFileName(library.own, gap.fileName));
    gap = next;
    unmoved = unmoved.filter((file) => file !== gap);
    next = copyOfUncovered(gap);
  }
}

function haveSameGrid(one: PackFile, other: PackFile): boolean {
  return one.level !== null && other.level !== null && levelIdOf(one.level) === levelIdOf(other.level);
}
