import { explainFileError } from '../storage/file-errors.ts';
import { type TextId, t } from '../text/catalogue.ts';
import type { Failure } from './bridge.ts';

/**
 * Runs work on the player's files as they are now. What it wrote has been kept once the promise resolves. On a disk that
 * is as soon as it returns; a browser finds out later, and undoes all of it if it cannot.
 */
export type Transact = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

export const transactOnDisk: Transact = async (work) => work();

/** For work that reads. Whatever it tidies on the way need not be kept. */
export async function transactRead<Result>(transact: Transact, work: () => Result): Promise<Result> {
  let seen: [Result] | undefined;
  await transact(() => {
    seen = [work()];
  }).catch((error) => {
    if (!seen) throw error;
  });
  return (seen as [Result])[0];
}

type Values = Readonly<Record<string, string>>;

/** Runs something that can fail. `message` tells the player so, and gets the reason as `cause`. */
export async function attempt<Result>(
  message: TextId,
  values: Values,
  work: () => Result | Promise<Result>,
): Promise<Result | Failure> {
  try {
    return await work();
  } catch (error) {
    return { failure: t(message, { ...values, cause: explainFileError(error) }) };
  }
}

/** The same, where there is nothing to say unless it fails. */
export async function failureOf(
  message: TextId,
  values: Values,
  work: () => void | Promise<void>,
): Promise<string | null> {
  return (await attempt(message, values, work))?.failure ?? null;
}
