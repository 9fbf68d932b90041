import { type Problem, problem } from '../game/formats/problem.ts';

const NO_PERMISSION = 'permission is denied; check who may use the file and its folder';
const FILE_IN_THE_WAY = 'a file stands where its folder should be';

const EXPLANATIONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder; check the name',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ENOSPC: 'the disk is full; free some space',
  EROFS: 'the disk is read-only',
  EISDIR: 'a folder is in its place',
  ENOTDIR: FILE_IN_THE_WAY,
  EEXIST: FILE_IN_THE_WAY,
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A file system's error in a player's words. */
export function explainFileError(error: unknown): string {
  return EXPLANATIONS[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

export function unreadable(error: unknown): Problem {
  return problem('unreadable', `This cannot be read: ${explainFileError(error)}.`);
}
