import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** A random id for a pack, a run or a draft. It is long enough that no other tab or machine will make the same. */
export function newId(): string {
  return bytesToHex(randomBytes(8));
}
