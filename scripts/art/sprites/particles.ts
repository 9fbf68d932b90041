import { PALETTE } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { CELL, centred, inFolder, numbered, recoloured, sketch, strip } from './drawing.ts';

type Ball = readonly [x: number, y: number, radius: number];

/** A cloud of shaded balls, the last in front. */
export function puffs(...balls: readonly Ball[]): Picture {
  return balls.reduce(
    (cloud, [centreX, centreY, radius]) =>
      cloud.map((colour, x, y) => {
        const across = x + 0.5 - centreX;
        const down = y + 0.5 - centreY;
        if (Math.hypot(across, down) > radius) return colour;
        return Math.hypot(across + 0.8, down + 1) > radius ? PALETTE.slate4 : PALETTE.white;
      }),
    new Picture(CELL, CELL),
  );
}

export const SPARKLES = strip(
  ['spark', 'small', 'full', 'fading'],
  `
  ...........  ...........  .....y.....  .....Y.....
  ...........  ...........  .....Y.....  ...........
  ...........  .....y.....  .....Y.....  ..y..y..y..
  ...........  .....Y.....  ....ywy....  ...........
  .....Y.....  ....ywy....  ...yYwYy...  ...........
  ....YwY....  ..yYwwwYy..  yYYwwwwwYYy  Y.y.....y.Y
  .....Y.....  ....ywy....  ...yYwYy...  ...........
  ...........  .....Y.....  ....ywy....  ...........
  ...........  .....y.....  .....Y.....  ..y..y..y..
  ...........  ...........  .....Y.....  ...........
  ...........  ...........  .....y.....  .....Y.....
`,
);

const FROST = sketch(`
  ....................
  ....................
  ...............K....
  ....k..........w....
  ..K.w.K......KwwwK..
  ...www.........w....
  .kwwKwwk.......K....
  ...www..............
  ..K.w.K.............
  ....k......K........
  ..........K......w..
  .........k..........
  ....................
  ..K..............K..
  .KwK............wK..
  ..K.w.......w...wk..
  ....wK.....wK..wKk..
  ...wKk..w..wKk.wKkJ.
  .w.wKkJwKk.wKkwKKkJ.
  wKkKkkJKkkJKkJKKkkJJ
`);

const ROUTE_DOT = sketch(`
  .##.
  #wY#
  #Yy#
  .##.
`);

function dust(): Picture[] {
  return [
    puffs([8.5, 18.5, 1.8], [11.5, 18.5, 1.8]),
    puffs([6.5, 17.5, 2.5], [13.5, 17.5, 2.5], [10, 17, 2.9]),
    puffs([4.5, 16.5, 2.3], [15.5, 16.5, 2.3], [10, 15, 1.8]),
    puffs([3, 15, 1.2], [17, 15, 1.2], [10.5, 12.5, 0.8]),
  ].map((frame) => recoloured(frame, '4', 'e'));
}

function smoke(): Picture[] {
  return [
    recoloured(puffs([10, 10, 3.2]), 'w4', 'YO'),
    puffs([8, 11, 3.4], [12.5, 11, 3.2], [10, 8, 3.5]),
    recoloured(puffs([6, 11, 2.6], [14, 10.5, 2.8], [10, 6, 3.1]), 'w4', '43'),
    recoloured(puffs([4.5, 9.5, 1.5], [15.5, 8.5, 1.5], [10, 4, 1.8]), 'w4', '43'),
  ];
}

export function drawParticles(): Sheet {
  const sparkles = Object.values(SPARKLES).map((frame) => centred(frame));
  return inFolder('particles', {
    ...numbered('dust', dust()),
    ...numbered('sparkle', sparkles),
    ...numbered('smoke', smoke()),
    frost: FROST,
    'route-dot': centred(ROUTE_DOT),
  });
}
