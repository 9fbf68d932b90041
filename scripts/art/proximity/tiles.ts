import { type HexSize, LARGE_HEX, SLAB_MARGIN_PX, SMALL_HEX } from '../../../app/arcade/proximity/hex-sizes.ts';
import { PALETTE as P } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';
import { cutOut, sketch } from '../sprites/drawing.ts';
import { BOLD_DIGITS, lettered, PLAIN_DIGITS, TINY } from '../tabletop/lettering.ts';
import { type Bevel, bevelled, flat, stampCentred } from '../tabletop/shapes.ts';
import { mix } from '../worlds/colour.ts';

const SWAP = sketch(`
  ....Y..
  YYYYYY.
  ....Y..
  ..w....
  .wwwwww
  ..w....
`);

/** A hexagon on its point, `inset` pixels inside the cell. Its slopes are a clean two across to one down. */
function hexagon({ width, height }: HexSize, inset: number): (across: number, down: number) => number {
  return (across, down) =>
    Math.min(width / 2 - Math.abs(across), height / 2 - Math.abs(down) - Math.abs(across) / 2 + 0.25) - inset;
}

function hex(size: HexSize, inset: number, rings: readonly Bevel[], face?: (x: number, y: number) => Colour): Picture {
  const room = 2 * Math.max(-inset, 0);
  return bevelled(size.width + room, size.height + room, hexagon(size, inset), rings, face ?? (() => undefined));
}

/** Blue is a pale cut gem and red a dark round shield, so that shape and shade tell them apart too. */
function blank(size: HexSize, side: string): Picture {
  const isLarge = size.name === 'large';
  const sheen = (x: number, y: number): boolean => x + y < -size.width / 3.2;
  if (side === 'blue') {
    const rings: Bevel[] = [flat(P.ink), [P.white, P.blue1], [P.blue4, P.blue2], [P.blue2, P.blue4]];
    return hex(size, 1, rings.slice(0, isLarge ? 4 : 3), (x, y) => (sheen(x, y) ? P.blue4 : P.blue3));
  }
  const rings: Bevel[] = isLarge
    ? [flat(P.ink), [P.gold3, P.gold0], [P.gold2, P.gold1], [P.red0, P.red2]]
    : [flat(P.ink), [P.gold2, P.gold1], [P.red2, P.red0]];
  const disc = (x: number, y: number): number => size.width / 2 - (isLarge ? 0.8 : 0.6) - Math.hypot(x, y);
  return bevelled(size.width, size.height, disc, rings, (x, y) => (sheen(x, y) ? P.red2 : P.red1));
}

function tile(size: HexSize, side: string, value: number): Picture {
  const font = size.name === 'large' ? BOLD_DIGITS : PLAIN_DIGITS;
  const [ink, shadow] = side === 'blue' ? [P.blue0, P.blue4] : [P.white, P.red0];
  const shadowed = stampCentred(blank(size, side), lettered(String(value), font, shadow), 0, 1);
  return stampCentred(shadowed, lettered(String(value), font, ink));
}

/** A tile partway through turning over. */
function narrowed(picture: Picture, share: number): Picture {
  const middle = picture.width / 2;
  const face = picture.map((_, x, y) => picture.get(Math.floor(middle + (x + 0.5 - middle) / share), y));
  return face.map((colour) => (colour === P.ink ? undefined : colour)).outlined(P.ink);
}

function socket(size: HexSize, floor: Colour, rim: Bevel): Picture {
  const pit = mix(floor, P.ink, 0.5);
  return hex(size, 0, [rim, [P.ink, floor]], (x, y) => {
    if (Math.abs(x) + Math.abs(y) < 2.5) return y < 0 ? pit : P.slate2;
    return hexagon(size, 2)(x - 1, y - 2) < 0 ? pit : floor;
  });
}

function ring(size: HexSize, bevel: Bevel, isKept: (x: number, y: number) => boolean = () => true): Picture {
  const whole = hex(size, -2, [flat(P.ink), bevel, bevel, flat(P.ink)]);
  return whole.map((colour, x, y) =>
    isKept(x + 0.5 - whole.width / 2, y + 0.5 - whole.height / 2) ? colour : undefined,
  );
}

function badge(subject: Picture, fill: Colour): Picture {
  const plate = new Picture(9, 8).map((_, x, y) => (x % 8 === 0 && y % 7 === 0 ? undefined : fill));
  return cutOut(stampCentred(plate, subject));
}

function drawSize(size: HexSize): Sheet {
  const nearCorner = (x: number, y: number): boolean =>
    Math.abs(Math.sin(3 * Math.atan2(x, y))) < (size.name === 'large' ? 0.62 : 0.7);
  const sheet: Sheet = {
    // Laid under every cell, the edges first, these run together into one slab of any size.
    'slab-edge': hex(size, -SLAB_MARGIN_PX, [flat(P.ink), [P.gold2, P.gold0], [P.gold1, P.gold0]], () => P.ink),
    slab: hex(size, 4 - SLAB_MARGIN_PX, [], () => P.slate2),
    socket: socket(size, P.slate1, [P.slate2, P.slate3]),
    'socket-plain': socket(size, P.ink, flat(P.slate4)),
    cursor: ring(size, [P.gold3, P.gold2]),
    hint: ring(size, [P.teal2, P.teal2], (x, y) => !nearCorner(x, y)),
    last: ring(size, flat(P.white), nearCorner),
  };
  for (const side of ['blue', 'red']) {
    for (let value = 1; value <= 20; value++) sheet[`${side}-${value}`] = tile(size, side, value);
    sheet[side] = blank(size, side);
    sheet[`${side}-tilted`] = narrowed(blank(size, side), 0.66);
    sheet[`${side}-edge`] = narrowed(blank(size, side), 0.25);
  }
  return Object.fromEntries(Object.entries(sheet).map(([name, picture]) => [`${size.name}/${name}`, picture]));
}

export function drawTiles(): Sheet {
  return {
    ...drawSize(LARGE_HEX),
    ...drawSize(SMALL_HEX),
    take: badge(SWAP, P.violet1),
    raise: badge(lettered('+1', TINY, P.white), P.green1),
  };
}
