// Keeps one whole version of the page for when there is no network. A newer one is fetched beside it. It takes over once
// every tab of the game has been closed, or when the only tab asks, so an update never interrupts play or mixes two versions.

import { clientsClaim } from 'workbox-core';
import { addPlugins, cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { RangeRequestsPlugin } from 'workbox-range-requests';

declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: { readonly scope: string };
  readonly clients: { matchAll(options: { includeUncontrolled: true }): Promise<{ readonly url: string }[]> };
  skipWaiting(): Promise<void>;
};

// A tune is streamed, and so asked for in parts.
addPlugins([new RangeRequestsPlugin()]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
// So that the very first visit can go on without a network too.
clientsClaim();

function isGame({ url }: { url: string }): boolean {
  return url.replace(/(index\.html)?([?#].*)?$/, '') === self.registration.scope;
}

addEventListener('message', async ({ data, ports: [reply] }) => {
  if (data !== 'take-over') return;
  const isAlone = (await self.clients.matchAll({ includeUncontrolled: true })).filter(isGame).length <= 1;
  if (isAlone) void self.skipWaiting();
  reply?.postMessage(isAlone);
});
