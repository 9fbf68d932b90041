import type { App } from 'electron';

/** With these the allocator keeps megabytes of freed memory for each thread, and sound alone has several threads. */
const KEEPING_FREED_MEMORY = [
  'PartitionAllocLargeThreadCacheSize',
  'PartitionAllocLargeEmptySlotSpanRing',
  'PartitionAllocAdjustSizeWhenInForeground',
];

/** How Chromium is run. The benchmark's bare window gets the same, so that it is a fair baseline. */
export function setSwitches(app: App): void {
  // Each would be a process of some 20 MB: one for a network that the game never uses, and one to mix its own sounds.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  app.commandLine.appendSwitch('disable-features', ['AudioServiceOutOfProcess', ...KEEPING_FREED_MEMORY].join());
  // A frame's garbage dies with it, so a small nursery is enough, and is quicker to sweep.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=1');
  // Or after a few resets of the graphics card, Chromium would refuse the page WebGL until it is started again.
  app.disableDomainBlockingFor3DAPIs();
}
