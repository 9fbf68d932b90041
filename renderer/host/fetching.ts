// The web page fetches most of its code, pictures and sounds when they are first needed, and the network may be gone by then.

import { signal } from '@preact/signals';
import { errorCode, NOT_FETCHED } from '../../app/storage/file-errors.ts';
import { t } from '../../app/text/catalogue.ts';

const RETRY_MS = 5000;
/** The warning outlasts a retry by this long, so that it does not blink between two failures. */
const LINGER_MS = 1500;

/** True for a while after a fetch has failed. Every screen then says so. */
export const isCutOff = signal(false);

let lingering: ReturnType<typeof setTimeout> | undefined;
let retry: Promise<void> | undefined;

export function notFetched(): Error {
  return Object.assign(new Error(t('cause.not-fetched')), { code: NOT_FETCHED });
}

/** Vite reports the very error that `import()` is about to reject with. Every browser's words for a failed fetch have "import" in them. */
export function markFailedImports(): void {
  addEventListener('vite:preloadError', ({ payload }) => {
    if (payload instanceof TypeError && /import/i.test(payload.message)) Object.assign(payload, { code: NOT_FETCHED });
  });
}

export function isNotFetched(error: unknown): boolean {
  return errorCode(error) === NOT_FETCHED;
}

/** Resolves when the browser says that it is online. It often does not notice, so it resolves after `mostMs` anyway. */
export function networkBack(mostMs: number): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      removeEventListener('online', finish);
      resolve();
    };
    const timer = setTimeout(finish, mostMs);
    addEventListener('online', finish);
  });
}

/** Warns the player that a fetch has failed. It resolves when it is worth trying again. */
export function noteFailedFetch(): Promise<void> {
  clearTimeout(lingering);
  isCutOff.value = true;
  retry ??= networkBack(RETRY_MS).then(() => {
    retry = undefined;
    lingering = setTimeout(() => (isCutOff.value = false), LINGER_MS);
  });
  return retry;
}

/** Does the work again until it has fetched what it needs. Once `stop` is aborted, the last failure stands. */
export async function untilFetched<Result>(work: () => Promise<Result>, stop?: AbortSignal): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isNotFetched(error)) throw error;
      await noteFailedFetch();
      if (stop?.aborted) throw error;
    }
  }
}
