/** For a visitor who stays, but plays no level. */
const KEEP_AFTER_MS = 30_000;

let isKept = false;

/** Has the browser keep the page's files. Where it will not, as without HTTPS, the game just needs its network. */
export function keepPageOffline(): void {
  if (!isKept) navigator.serviceWorker?.register('./service-worker.js').catch(() => {});
  isKept = true;
}

/** The copy is ten times what the first level needs, so it waits until he plays, or has stayed a while. */
export function keepPageOfflineLater(): void {
  setTimeout(keepPageOffline, KEEP_AFTER_MS);
}

let hasAsked = false;

/** Asks the browser never to clear the player's data by itself. Firefox puts that to the player, so it waits until there is any. */
export function askToKeepStorage(): void {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}
