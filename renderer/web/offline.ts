/** A visitor who plays no level gets the offline copy after this long. */
const KEEP_AFTER_MS = 30_000;

let isKept = false;

/**
 * Registers the service worker that keeps the page for offline play. Without HTTPS that fails, and the game needs the
 * network.
 */
export function keepPageOffline(): void {
  if (!isKept) navigator.serviceWorker?.register('./service-worker.js').catch(() => {});
  isKept = true;
}

/**
 * The offline copy is ten times what the first level needs, so it is fetched only once he plays or has stayed a while.
 */
export function keepPageOfflineLater(): void {
  setTimeout(keepPageOffline, KEEP_AFTER_MS);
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
