import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { t } from '../text/catalogue.ts';
import type { Folder } from './folder.ts';

export interface FileText {
  readonly bytes: Uint8Array;
  readonly text: string;
  /** False if some of it could not be decoded, as in an older encoding. Saving `text` would then lose those letters. */
  readonly isUnicode: boolean;
}

/** What a decoder gives for bytes that it cannot read. */
export const REPLACEMENT_CHARACTER = '\uFFFD';

/** Reads UTF-8, or UTF-16 with a byte-order mark. */
export function decodeText(bytes: Uint8Array): FileText {
  const text = legacyHookDecode(bytes);
  return { bytes, text, isUnicode: !text.includes(REPLACEMENT_CHARACTER) };
}

export function checkTextSize(size: number): void {
  if (size > MAX_LEVEL_BYTES) throw new RangeError(t('cause.too-large'));
}

/** It throws for a text that would be too large to read back. */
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

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
