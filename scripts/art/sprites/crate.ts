import type { Sheet } from '../picture.ts';
import { centred, cutOut, sketch, sprite } from './drawing.ts';

/** Square and cross-braced where a barrel is round and hooped, and outlined all round because it is loose. */
const CRATE = sketch(`
  ww4eeeeeeeeeeeew43
  w23eddddeedddde423
  433cccccccccccc332
  edcedbaaaaaabedcec
  edceedbccbcbeedbdc
  edcbeedbcbbeedbbdc
  edcabeedbbeedbcbdc
  eecacbeedeedbccbdc
  edcaccbeeddbcccbdc
  edcacccbeedbcccbcc
  edcaccbedeedbccbdc
  edcacbeedbeedbcbdc
  edcabeedbcbeedbbdc
  edcbeedbcbcbeedbdc
  edcbddbbbbbbbddbdc
  w43eeeeeeeeeeee443
  423ddddccdddddd423
  332cccccccccccc322
`);

const SPLINTER = sketch(`
  ....we
  ..eed.
  .edc..
  ec....
`);

export function drawCrate(): Sheet {
  return { crate: sprite([CRATE, 1, 1]), 'particles/splinter': centred(cutOut(SPLINTER)) };
}
