import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import crc32 from 'crc-32';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Failure } from '../../app/host/bridge.ts';
import { t } from '../../app/text/catalogue.ts';

const PREFIX = '#level=';
const MAX_LINK_KIB = 8;
export const MAX_LINKED_BYTES = MAX_LINK_KIB * 1024;

// Deflate has no check of its own, and a mistyped link must not open as some other level.
const checksum = (bytes: Uint8Array): string => (crc32.buf(bytes) >>> 0).toString(36);

/** The level goes in the link's fragment, which a browser never sends to the server. */
export function makeLevelLink(text: string, pageAddress: string): { readonly link: string } | Failure {
  const bytes = strToU8(text);
  if (bytes.length > MAX_LINKED_BYTES) {
    return { failure: t('link.too-large', { limit: MAX_LINK_KIB }) };
  }
  const fragment = `${PREFIX}${checksum(bytes)}.${toBase64url(deflateSync(bytes, { level: 9 }))}`;
  return { link: new URL(fragment, pageAddress).href };
}

/** Null if the fragment is not about a level. */
export function parseLevelLink(fragment: string): { readonly text: string } | Failure | null {
  if (!fragment.startsWith(PREFIX)) return null;
  const [sum, packed = ''] = fragment.slice(PREFIX.length, 2 * MAX_LINKED_BYTES).split('.');
  try {
    const bytes = inflateSync(fromBase64url(packed), { out: new Uint8Array(MAX_LINKED_BYTES) });
    if (checksum(bytes) === sum) return { text: strFromU8(bytes) };
  } catch {
    // The data is not valid deflate, so the link is damaged.
  }
  return { failure: t('link.damaged') };
}
