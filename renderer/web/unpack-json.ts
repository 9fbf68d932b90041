import { fromBase64 } from '@exodus/bytes/base64.js';
import { inflateSync, strFromU8 } from 'fflate';

/** The modules that scripts/packed-module.ts makes call this. */
export function unpackJson(packed: string): unknown {
  return JSON.parse(strFromU8(inflateSync(fromBase64(packed))));
}
