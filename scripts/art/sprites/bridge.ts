import type { Picture, Sheet } from '../picture.ts';
import { CELL, centred, compose, cutOut, inked, sketch } from './drawing.ts';
import { type Ends, RUN_SEGMENTS } from './runs.ts';

/** Bleached, split and with daylight between, so that it is never taken for the mine's sound beams. */
const PLANKS = sketch(`
  .wwwe.we...wwe.wwwe.
  .eed.eed...eeed.eed.
  .deed.dc...ded.eddc.
  .dc.........cd...dc.
  .c................c.
`);

/** The lashings, and the slack cord that they hang from. */
const CORD = sketch(`
  d........dd........d
  c........cc........c
  .d......d..d......d.
  ..dd..dd...d......d.
  ....cc......d....d..
  .............ddcc...
`);

/** One slat has come loose and hangs by a nail. */
const SLAT = sketch(`
  w3..
  ed..
  eed.
  .ed.
  .eed
  ..ed
  ..d.
`);

const STRUT = sketch(`
  43....ed
  32...ed.
  ec..ed..
  ec..d...
  ec.e....
  eced....
  edd.....
  43......
  dc......
  c.......
`);

const PLANK = sketch(`
  ......wwe.
  ...wwweedd
  wwweedddc.
  .eeddc....
  ddc.......
`);

function bridge({ left, right }: Ends): Picture {
  const under = compose(CELL, [CORD, 0, 3]);
  const struts = compose(CELL);
  if (left) struts.stamp(STRUT, 1, 4);
  if (right) struts.stamp(STRUT.mirrored(), CELL - 1 - STRUT.width, 4);
  if (!left && !right) struts.stamp(SLAT, 6, 5);
  return inked(under).stamp(inked(struts)).stamp(cutOut(PLANKS), -1, -1);
}

export function drawBridges(): Sheet {
  return {
    ...Object.fromEntries(Object.entries(RUN_SEGMENTS).map(([segment, ends]) => [`bridge-${segment}`, bridge(ends)])),
    'particles/plank': centred(cutOut(PLANK)),
  };
}
