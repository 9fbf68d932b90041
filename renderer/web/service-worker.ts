// Keeps one whole version of the page for when there is no network. A newer one is fetched beside it, and takes over only
// once every tab of the game has been closed, so that an update never interrupts play or mixes two versions.

import { clientsClaim } from 'workbox-core';
import { addPlugins, cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { RangeRequestsPlugin } from 'workbox-range-requests';

declare const self: { readonly __WB_MANIFEST: PrecacheEntry[] };

// A tune is streamed, and so asked for in parts.
addPlugins([new RangeRequestsPlugin()]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
// So that the very first visit can go on without a network too.
clientsClaim();
