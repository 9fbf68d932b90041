import { fileURLToPath } from 'node:url';
import { CAMPAIGN_ID, type PackLevel, playableLevels } from '../app/game/pack.ts';
import { DiskFolder } from '../app/storage/disk-folder.ts';
import { Library } from '../app/storage/library.ts';

export function shippedLevels(): PackLevel[] {
  const folder = new DiskFolder(fileURLToPath(new URL('../levels', import.meta.url)));
  return playableLevels(new Library(folder, folder.subfolder('none')).readPack(CAMPAIGN_ID));
}
