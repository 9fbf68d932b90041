import type { Sheet } from '../picture.ts';
import { sketch, sprite } from './drawing.ts';

const SPIKES = sketch(`
  ..w.....w.....w...
  ..w.....w.....w...
  ..w3....w3....w3..
  .ww3...ww3...ww3..
  .w432..w432..w432.
  .w432..w432..w432.
  w44322w44322w44322
  211111211111211111
`);

export function drawSpikes(): Sheet {
  return { spikes: sprite([SPIKES, 1, 12]) };
}
