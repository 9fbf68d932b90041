import { PALETTE } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';
import { CELL, centred, cutOut, inked, numbered, strip } from './drawing.ts';

const FRAMES = 4;
const ARMS = 2;
/** How far out an arm winds before the next one takes its place. */
const PITCH_PX = 5.5;

interface Portal {
  /** The measure of distance from the middle gives the portal its shape. */
  readonly distance: (across: number, down: number) => number;
  readonly radius: number;
  /** Light to dark. */
  readonly ramp: readonly [Colour, Colour, Colour, Colour];
}

const ROUND: Portal = {
  distance: Math.hypot,
  radius: 9.1,
  ramp: [PALETTE.blue4, PALETTE.blue3, PALETTE.blue2, PALETTE.blue0],
};

const DIAMOND: Portal = {
  distance: (across, down) => (Math.abs(across) + Math.abs(down)) * 0.85,
  radius: 9.1,
  ramp: [PALETTE.white, PALETTE.violet3, PALETTE.violet2, PALETTE.violet0],
};

const MOTES = strip(
  ['round', 'diamond'],
  `
  .kkkk.  ..nn..
  kKwwKk  .nwwn.
  kwwwwJ  nwwwwV
  kwwwwJ  nwwwwV
  kKwwKJ  .VwwV.
  .JJJJ.  ..VV..
`,
);

function swirl({ distance, radius, ramp: [glare, light, mid, deep] }: Portal, frame: number): Picture {
  return inked(
    new Picture(CELL, CELL).map((_, x, y) => {
      const [across, down] = [x + 0.5 - CELL / 2, y + 0.5 - CELL / 2];
      const out = distance(across, down);
      if (out > radius || Math.max(Math.abs(across), Math.abs(down)) > CELL / 2 - 1) return undefined;
      const turns = (Math.atan2(down, across) / (2 * Math.PI)) * ARMS;
      const phase = (turns + out / PITCH_PX + frame / FRAMES + ARMS) % 1;
      if (out > radius - 1.3) return phase < 0.4 ? glare : light;
      if (out < 1) return glare;
      if (phase < 0.25) return light;
      return phase < 0.5 ? mid : deep;
    }),
  );
}

export function drawPortals(): Sheet {
  const frames = (portal: Portal): Picture[] => Array.from({ length: FRAMES }, (_, frame) => swirl(portal, frame));
  return {
    ...numbered('portal-a', frames(ROUND)),
    ...numbered('portal-b', frames(DIAMOND)),
    'particles/portal-a': centred(cutOut(MOTES.round)),
    'particles/portal-b': centred(cutOut(MOTES.diamond)),
  };
}
