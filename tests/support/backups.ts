import { readBackup } from '../../app/storage/backup-file.ts';

/** Reads a backup with no pauses. */
export function parseBackup(bytes) {
  const steps = readBackup(bytes);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
