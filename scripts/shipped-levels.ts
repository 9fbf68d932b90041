import { fileURLToPath } from 'node:url';
import { parsePackText } from '../app/game/formats/pack-text.ts';
import { CAMPAIGN_ID, type PackLevel, playableLevels } from '../app/game/pack.ts';
import { DiskFolder } from '../app/storage/disk-folder.ts';
import { readPackFile } from '../app/storage/pack-file.ts';
import { PackReader } from '../app/storage/pack-reader.ts';

/** Of the first adventure, or of the pack in that folder of `levels/`. */
export function shippedLevels(pack = ''): PackLevel[] {
  const folder = new DiskFolder(fileURLToPath(new URL(`../levels/${pack}`, import.meta.url)));
  const text = readPackFile(folder) ?? parsePackText('');
  const { title: name, author, about } = text;
  return playableLevels(new PackReader().read({ id: CAMPAIGN_ID, name, author, about, text, shipped: folder }));
}

export function allShippedLevels(): PackLevel[] {
  return [...shippedLevels(), ...shippedLevels('lost-star'), ...shippedLevels('sleeping-garden')];
}
