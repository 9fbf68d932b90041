import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** For a pack, a run or a draft. No other tab or machine will come up with the same. */
export function newId(): string {
  return bytesToHex(randomBytes(8));
}
