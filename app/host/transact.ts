import { explainFileError } from '../storage/file-errors.ts';
import { type TextId, t } from '../text/catalogue.ts';
import type { Failure } from './bridge.ts';

/**
 * Runs work on the player's files as a transaction: once the promise resolves, what the work wrote is stored. A browser
 * commits after the work has returned, and rolls all of it back if the commit fails.
 */
export type Transact = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/** A disk has no transactions, and only one process uses it, so the work simply runs. */
export const transactOnDisk: Transact = async (work) => work();

/** For work that reads. It may write in passing, such as a pack's id, but its result stands even if that fails. */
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
