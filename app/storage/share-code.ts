// A code carries a level, a pack or a challenge as text: `ricky-VERSION-DATA-CHECKSUM`. A link is a page's address with
// the code as its fragment, which a browser never sends to the server.

import { fromBase32, toBase32 } from '@exodus/bytes/base32.js';
import { fromBase64url } from '@exodus/bytes/base64.js';
import { concatBytes } from '@noble/hashes/utils.js';
import crc32 from 'crc-32';
import { deflateSync, Inflate, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { holdsGrid, parseLevel } from '../game/formats/level-text.ts';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import { sharedRun } from '../profile/schemas.ts';
import { t } from '../text/catalogue.ts';
import { parseJson } from './text-files.ts';

const VERSION = 2;
export const MAX_SHARED_KIB = 128;
export const MAX_SHARED_FILES = 500;
/** The longest message that the strictest of the usual chat programs takes. */
export const CHAT_MESSAGE_LENGTH = 2000;
const MAX_SHARED_BYTES = MAX_SHARED_KIB * 1024;
/** No text that is longer is searched. It is twice the code of the most that may be shared, even if that did not pack. */
const MAX_SEARCHED_LENGTH = 4 * MAX_SHARED_BYTES;
/** Deflate can swell a thousand times, so this much is unpacked between two looks at the limit. */
const CHUNK_BYTES = 1024;

/** The data is base 32, since chat programs take the `_` and `-` of base 64 for italics and dashes. */
const CODE = /ricky-(\d{1,4})-(?=[a-z2-7]{16})([a-z2-7]+)(?:-([\da-f]{8}))?/i;
/** Version 1 held a level and nothing else: `#level=CHECKSUM.DATA`. */
const FIRST_LINK = /#level=([\da-z]*)\.?([\w-]*)/;
const FIRST_LINK_BYTES = 8 * 1024;

const sharedSchema = z.union([
  z.strictObject({ kind: z.literal('level'), text: z.string() }),
  z.strictObject({ kind: z.literal('challenge'), text: z.string(), run: sharedRun }),
  z.strictObject({
    kind: z.literal('pack'),
    name: z.string(),
    files: z.array(z.tuple([z.string(), z.string()])).check(
      z.maxLength(MAX_SHARED_FILES),
      z.refine((files) => files.some(([fileName]) => levelNumberOf(fileName) !== null)),
    ),
  }),
]);

export type Shared = z.infer<typeof sharedSchema>;
type Refused = { readonly failure: string };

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

/** Reads the first link or code in a text, whatever stands round it. */
export function parseShareCode(text: string): Shared | Refused {
  const plain = withoutChatMarks(text);
  const [, version, data = '', sum = ''] = CODE.exec(plain) ?? [];
  if (Number(version) > VERSION) return { failure: t('link.too-new') };
  try {
    const read = version ? readCode(Number(version), data, sum.toLowerCase()) : readFirstLink(plain);
    if (read) return read;
  } catch {
    // The data is not valid deflate, so it is damaged.
  }
  return text.length > MAX_SEARCHED_LENGTH ? pastLimit() : { failure: t('link.damaged') };
}

function pastLimit(): Refused {
  return { failure: t('link.past-limit', { limit: MAX_SHARED_KIB }) };
}

/** Undoes what chat and mail programs do to a link: percent signs, backslashes, wrapped and quoted lines, unseen breaks. */
function withoutChatMarks(text: string): string {
  return text
    .slice(0, MAX_SEARCHED_LENGTH)
    .replace(/%(?:25)?([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/[\s\\>\p{Cf}]+/gu, '')
    .replace(/[\u2010\u2011]/g, '-');
}

function readCode(version: number, data: string, sum: string): Shared | Refused | undefined {
  const packed = fromBase32(data.toUpperCase());
  if (version !== VERSION || checksum(packed) !== sum) return undefined;
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  for (let start = 0; start < packed.length; start += CHUNK_BYTES) {
    inflate.push(packed.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= packed.length);
    if (size > MAX_SHARED_BYTES) return pastLimit();
  }
  return sharedSchema.safeParse(parseJson(strFromU8(concatBytes(...parts)))).data;
}

/** Such a link does not say where it ends. Deflate does, so the words that follow it can be decoded along with it. */
function readFirstLink(plain: string): Shared | undefined {
  const [, sum, found = ''] = FIRST_LINK.exec(plain) ?? [];
  const data = found.slice(0, 2 * FIRST_LINK_BYTES);
  const packed = fromBase64url(data.padEnd(4 * Math.ceil(data.length / 4), 'A'));
  const bytes = inflateSync(packed, { out: new Uint8Array(FIRST_LINK_BYTES) });
  return (crc32.buf(bytes) >>> 0).toString(36) === sum ? { kind: 'level', text: strFromU8(bytes) } : undefined;
}

/** Deflate has no check of its own, and a mistyped code must not open as some other level. */
function checksum(bytes: Uint8Array): string {
  return (crc32.buf(bytes) >>> 0).toString(16).padStart(8, '0');
}
