import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { t } from '../text/catalogue.ts';
import type { Folder } from './folder.ts';

export interface FileText {
  readonly text: string;
  /** False for a file in some older encoding. Saving `text` over it would destroy its accents. */
  readonly isUnicode: boolean;
}

export function decodeText(bytes: Uint8Array): FileText {
  try {
    return { text: new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes), isUnicode: true };
  } catch {
    return { text: legacyHookDecode(bytes), isUnicode: false };
  }
}

export function checkTextSize(size: number): void {
  if (size > MAX_LEVEL_BYTES) throw new RangeError(t('cause.too-large'));
}

/** It refuses a text that could not be read again. */
export function encodeText(text: string): Uint8Array {
  const bytes = utf8fromStringLoose(text);
  checkTextSize(bytes.length);
  return bytes;
}

/** Undefined if there is no such file. One over the limit is refused unread. */
export function readTextBytes(folder: Folder, fileName: string): Uint8Array | undefined {
  checkTextSize(folder.info(fileName)?.size ?? 0);
  return folder.read(fileName);
}

export function readText(folder: Folder, fileName: string): FileText | undefined {
  const bytes = readTextBytes(folder, fileName);
  return bytes && decodeText(bytes);
}
