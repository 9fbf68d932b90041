import { signal } from '@preact/signals';
import { networkBack } from '../host/fetching.ts';
import type { CopyState, OfflineCopy } from '../host/platform.ts';

/** A visitor who plays nothing gets the offline copy after this long. */
const KEEP_AFTER_MS = 30_000;
const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 5 * 60_000;
const CHECK_FOR_UPDATE_MS = 60 * 60_000;

const state = signal<CopyState>('fetching');
/** The service worker of a newer version, which has fetched all of it. */
const successor = signal<ServiceWorker | null>(null);
let [isWanted, isPostponed, isKept] = [false, false, false];

export const offlineCopy: OfflineCopy = {
  state,
  keep() {
    isWanted = true;
    if (isKept || isPostponed) return;
    isKept = true;
    void keepUpToDate();
  },
  postpone() {
    isPostponed = true;
    return () => {
      isPostponed = false;
      if (isWanted) offlineCopy.keep();
    };
  },
  hasUpdate: () => successor.value !== null,
  async update() {
    const worker = successor.value;
    if (worker?.state === 'installed' && !(await askToTakeOver(worker))) return false;
    if (worker) await reaches(worker, 'activated');
    location.reload();
    return true;
  },
};

/**
 * The copy is ten times what the first level needs, so it is fetched only once he plays or has stayed a while. One that an
 * earlier visit began is completed, or checked for an update, at once.
 */
export async function keepPageOfflineLater(): Promise<void> {
  setTimeout(offlineCopy.keep, KEEP_AFTER_MS);
  if (await wasBegun().catch(() => false)) offlineCopy.keep();
}

/** Workbox names its cache after the page's folder. */
async function wasBegun(): Promise<boolean> {
  return (await caches.keys()).some((name) => name.endsWith(new URL('.', location.href).href));
}

/** An attempt that is broken off keeps the files that it has, and the next goes on from there. */
async function keepUpToDate(): Promise<void> {
  for (let retryMs = FIRST_RETRY_MS; ; retryMs = Math.min(2 * retryMs, LAST_RETRY_MS)) {
    const isNewest = await fetchNewest().catch((error) => {
      // The page came without HTTPS, or the browser lets this site store nothing.
      const isRefused = !('serviceWorker' in navigator) || error.name === 'SecurityError';
      if (isRefused && state.value !== 'ready') state.value = 'impossible';
      return false;
    });
    if (state.value === 'fetching') state.value = 'interrupted';
    await networkBack(isNewest ? CHECK_FOR_UPDATE_MS : retryMs);
  }
}

/** False if the fetching was broken off. */
async function fetchNewest(): Promise<boolean> {
  const registration = await navigator.serviceWorker.register('./service-worker.js');
  const hadCopy = registration.active !== null;
  state.value = hadCopy ? 'ready' : 'fetching';
  if (hadCopy) successor.value = registration.waiting;
  if (!registration.installing) await registration.update();
  if (registration.installing && !(await reaches(registration.installing, 'installed'))) return false;
  state.value = 'ready';
  if (hadCopy) successor.value = registration.waiting;
  return true;
}

/** False if the worker is discarded first. */
function reaches(worker: ServiceWorker, wanted: ServiceWorkerState): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): void => {
      if ([wanted, 'activated', 'redundant'].includes(worker.state)) resolve(worker.state !== 'redundant');
    };
    worker.addEventListener('statechange', look);
    look();
  });
}

function askToTakeOver(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage('take-over', [port2]);
  });
}

let hasAsked = false;

/**
 * Asks the browser never to clear the player's data by itself. Firefox prompts for that, so it is not asked until there
 * is data.
 */
export function askToKeepStorage(): void {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}
