import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Grid, Level } from './level.ts';

/** Long enough that no two levels, or two files, ever share one by chance. A 32-bit checksum would. */
export function digestOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 12));
}

const ids = new WeakMap<Grid, string>();

/** A level is known by its grid, whatever it is called and wherever it stands. Stored records rest on this. */
export function levelIdOf({ grid }: Pick<Level, 'grid'>): string {
  const id = ids.get(grid) ?? digestOf(grid.join('\n'));
  ids.set(grid, id);
  return id;
}
