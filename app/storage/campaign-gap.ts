import { levelIdOf } from '../game/level-id.ts';
import { CAMPAIGN_ID, type PackFile } from '../game/pack.ts';
import { freeFileName } from './file-names.ts';
import type { Library } from './library.ts';
import { PackReader } from './pack-reader.ts';

const idOf = (file: PackFile | undefined): string | undefined => (file?.level ? levelIdOf(file.level) : undefined);

/**
 * Removing a player's file uncovers the shipped level of that number. If levels have changed places, that would show one
 * twice or leave one hidden, so the file that is in the wrong moves into the gap.
 */
export function closeCampaignGap(library: Library, removed: PackFile): void {
  const { pack, location } = library.open(CAMPAIGN_ID);
  const shipped = new PackReader().read({ ...location, own: undefined }).files;
  const own = new Set(pack.files.filter(({ isEdited, number }) => isEdited && number !== null));
  const ownWhere = (isIt: (file: PackFile) => boolean): PackFile | undefined => [...own].find(isIt);
  const holderOf = ({ number }: PackFile): PackFile | undefined => {
    const uncovered = idOf(shipped.find((file) => file.number === number));
    return ownWhere((file) => uncovered !== undefined && idOf(file) === uncovered);
  };

  if (!removed.isEdited || removed.number === null) return;
  const isStillThere = pack.files.some((file) => idOf(file) === idOf(removed));
  const home = isStillThere ? undefined : shipped.find((file) => idOf(file) === idOf(removed));
  const standIn = home && ownWhere(({ number }) => number === home.number);
  for (let [gap, mover] = [removed, standIn ?? holderOf(removed)]; mover; [gap, mover] = [mover, holderOf(mover)]) {
    library.own.rename(mover.fileName, freeFileName(library.own, gap.fileName));
    own.delete(mover);
  }
}
