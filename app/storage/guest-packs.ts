// A guest is a pack that has arrived and has not been kept. It lives in memory until the game closes, under the id that it
// will have in the player's folder, so keeping it keeps his progress and scores too.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import { digestOf } from '../game/level-id.ts';
import type { Folder } from './folder.ts';
import { KeyValueFolder } from './key-value-folder.ts';
import { PathMap } from './key-value-store.ts';
import { OWN_PREFIX } from './pack-ids.ts';

export interface GuestPack {
  readonly id: string;
  readonly name: string;
  readonly folder: Folder;
}

export function folderInMemory(path: string, files: ReadonlyMap<string, Uint8Array>): Folder {
  const folder = new KeyValueFolder(new PathMap([]), path);
  for (const [fileName, bytes] of files) folder.write(fileName, bytes);
  return folder;
}

export function filesIn(folder: Folder): Map<string, Uint8Array> {
  return new Map(folder.fileNames().map((fileName) => [fileName, folder.read(fileName) ?? new Uint8Array()]));
}

/** The same pack gets the same id each time it arrives, so a link that is opened again goes on where he left it. */
export function guestIdOf(name: string, files: ReadonlyMap<string, Uint8Array>): string {
  const digests = [...files].map(([fileName, bytes]) => [fileName, bytesToHex(sha256(bytes))]);
  return OWN_PREFIX + digestOf(JSON.stringify([name, digests.sort()]));
}

export function holdsSameLevels(folder: Folder, files: ReadonlyMap<string, Uint8Array>): boolean {
  const isLevel = (fileName: string): boolean => levelNumberOf(fileName) !== null;
  const isSame = ([fileName, bytes]: [string, Uint8Array]): boolean =>
    folder.info(fileName)?.size === bytes.length && !!folder.read(fileName)?.every((byte, at) => byte === bytes[at]);
  const levels = [...files].filter(([fileName]) => isLevel(fileName));
  return folder.fileNames().filter(isLevel).length === levels.length && levels.every(isSame);
}
