import { writeFileSync } from 'node:fs';
import { writeFileSync as writeAtomically } from 'atomically';

/** Left alone, atomically retries a permission error for 7.5 s. */
const RETRY_MS = 300;

/** Writes all of a file or none of it, and makes its folder. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  // Node fills the temporary file: on a disk that fills up halfway, atomically would take the half for the whole.
  writeAtomically(path, undefined, { timeout: RETRY_MS, tmpCreated: (sibling) => writeFileSync(sibling, content) });
}
