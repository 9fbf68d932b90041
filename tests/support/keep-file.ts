import { chosenIn } from '../../app/game/pack.ts';
import { receiveFile } from '../../app/host/imports.ts';
import { ownLevel } from '../../app/storage/level-edits.ts';

/** Opens a file as a player does, and chooses Keep on all that it brings. */
export async function keepFile(library, fileName, bytes) {
  const opened = await receiveFile(library, fileName, bytes);
  for (const { id, isGuest } of library.locations()) if (isGuest) library.keepGuest(id);
  if (!opened.level) return opened;
  const pack = library.readPack(opened.level.packId);
  return { ...opened, level: ownLevel(library, chosenIn(pack, pack.files[0])) };
}
