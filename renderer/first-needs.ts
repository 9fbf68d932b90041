import atlas from 'virtual:atlas/ricky';
import { loadAtlas, loadPictures } from './assets/pictures.ts';
import { host } from './host/host.ts';

/** All that the first picture waits for from outside this thread. */
export const firstNeeds = Promise.all([
  host.request('start', null),
  loadAtlas(atlas),
  loadPictures(['meadow/ladder', 'meadow/background-1']),
  document.fonts.load('8px "Press Start 2P"'),
]);
