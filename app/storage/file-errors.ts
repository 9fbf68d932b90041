import { type Problem, problem } from '../game/formats/problem.ts';
import { type TextId, t } from '../text/catalogue.ts';

/** The code of an error in fetching a part of the web page. */
export const NOT_FETCHED = 'NOT_FETCHED';

const EXPLANATIONS: Readonly<Record<string, TextId>> = {
  ENOENT: 'cause.no-such-file',
  EACCES: 'cause.no-permission',
  EPERM: 'cause.no-permission',
  EBUSY: 'cause.held',
  ENOSPC: 'cause.disk-full',
  EROFS: 'cause.read-only',
  EISDIR: 'cause.folder-in-the-way',
  ENOTDIR: 'cause.file-in-the-way',
  EEXIST: 'cause.file-in-the-way',
  [NOT_FETCHED]: 'cause.not-fetched',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A file system's error in a player's words. */
export function explainFileError(error: unknown): string {
  // Windows gives this one error for a file that is open elsewhere and for one that is read-only.
  const isRenameRefused = errorCode(error) === 'EPERM' && (error as NodeJS.ErrnoException).syscall === 'rename';
  if (isRenameRefused) return t('cause.held-or-read-only');
  const known = EXPLANATIONS[errorCode(error) ?? ''];
  if (known) return t(known);
  return error instanceof Error ? error.message : String(error);
}

export function unreadable(error: unknown): Problem {
  return problem('unreadable', t('problem.unreadable', { cause: explainFileError(error) }));
}
