// A code carries a level, a pack or a challenge as text: `ricky-VERSION-DATA-CHECKSUM`. A link is a page's address with
// the code as its fragment, which a browser never sends to the server.

import { toBase32 } from '@exodus/bytes/base32.js';
import crc32 from 'crc-32';
import { deflateSync, strToU8 } from 'fflate';
import { holdsGrid, parseLevel } from '../game/formats/level-text.ts';
import { t } from '../text/catalogue.ts';
import type { Shared } from './parse-share-code.ts';

export const VERSION = 2;
export const MAX_SHARED_KIB = 128;
export const MAX_SHARED_FILES = 500;
/** The longest message that the strictest of the usual chat programs takes. */
export const CHAT_MESSAGE_LENGTH = 2000;
export const MAX_SHARED_BYTES = MAX_SHARED_KIB * 1024;
/** No text that is longer is searched. It is twice the code of the most that may be shared, even if that did not pack. */
export const MAX_SEARCHED_LENGTH = 4 * MAX_SHARED_BYTES;

/** The data is base 32, since chat programs take the `_` and `-` of base 64 for italics and dashes. */
export const CODE = /ricky-(\d{1,4})-(?=[a-z2-7]{16})([a-z2-7]+)(?:-([\da-f]{8}))?/i;
/** Version 1 held a level and nothing else: `#level=CHECKSUM.DATA`. */
export const FIRST_LINK = /#level=([\da-z]*)\.?([\w-]*)/;

export type Refused = { readonly failure: string };

export function makeShareCode(shared: Shared): { readonly code: string } | Refused {
  const bytes = strToU8(JSON.stringify(shared));
  if (bytes.length > MAX_SHARED_BYTES || (shared.kind === 'pack' && shared.files.length > MAX_SHARED_FILES)) {
    return { failure: t('link.too-large', { kind: shared.kind, limit: MAX_SHARED_KIB, files: MAX_SHARED_FILES }) };
  }
  const packed = deflateSync(bytes, { level: 9 });
  return { code: `ricky-${VERSION}-${toBase32(packed, { padding: false }).toLowerCase()}-${checksum(packed)}` };
}

/** Whether a text was meant as a link or a code, whole or not. A level that has one in its notes is still that level. */
export function holdsShareCode(text: string): boolean {
  const plain = withoutChatMarks(text);
  return (CODE.test(plain) || FIRST_LINK.test(plain)) && !holdsGrid(parseLevel(text));
}

/** Undoes what chat and mail programs do to a link: percent signs, backslashes, wrapped and quoted lines, unseen breaks. */
export function withoutChatMarks(text: string): string {
  return text
    .slice(0, MAX_SEARCHED_LENGTH)
    .replace(/%(?:25)?([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[\s\\>\p{Cf}]+/gu, '')
    .replace(/[\u2010\u2011]/g, '-');
}

/** Deflate has no check of its own, and a mistyped code must not open as some other level. */
export function checksum(bytes: Uint8Array): string {
  return (crc32.buf(bytes) >>> 0).toString(16).padStart(8, '0');
}
