import { fromBase32 } from '@exodus/bytes/base32.js';
import { fromBase64url } from '@exodus/bytes/base64.js';
import { concatBytes } from '@noble/hashes/utils.js';
import crc32 from 'crc-32';
import { Inflate, inflateSync, strFromU8 } from 'fflate';
import * as z from 'zod/mini';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import { sharedRun } from '../profile/schemas.ts';
import { t } from '../text/catalogue.ts';
import {
  CODE,
  checksum,
  FIRST_LINK,
  MAX_SEARCHED_LENGTH,
  MAX_SHARED_BYTES,
  MAX_SHARED_FILES,
  MAX_SHARED_KIB,
  type Refused,
  VERSION,
  withoutChatMarks,
} from './share-code.ts';
import { parseJson } from './text-files.ts';

/** Deflate can swell a thousand times, so this much is unpacked between two looks at the limit. */
const CHUNK_BYTES = 1024;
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
