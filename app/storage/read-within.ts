import { readFileSync, statSync } from 'node:fs';
import { t } from '../text/catalogue.ts';

/** Undefined for a file over the limit, which is left unread. */
export function readWithin(path: string, mostBytes: number): Uint8Array | undefined {
  const stats = statSync(path);
  // A pipe or a device has no size to check, and may never end. A folder gives its own error.
  if (!stats.isFile() && !stats.isDirectory()) throw new RangeError(t('cause.not-a-file'));
  return stats.size > mostBytes ? undefined : readFileSync(path);
}
