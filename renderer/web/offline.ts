/** The first picture comes first. */
const INSTALL_DELAY_MS = 1000;

/** Has the browser keep the page's files. Where it will not, as without HTTPS, the game just needs its network. */
export function keepPageOffline(): void {
  setTimeout(() => navigator.serviceWorker?.register('./service-worker.js').catch(() => {}), INSTALL_DELAY_MS);
}

let hasAsked = false;

/** Asks the browser never to clear the player's data by itself. Firefox puts that to the player, so it waits until there is any. */
export function askToKeepStorage(): void {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}
