import { PALETTE as P } from '../../palette.ts';
import type { Picture, Sheet } from '../../picture.ts';
import { dice, patches } from '../chance.ts';
import { mix, rampOf, toneOf } from '../colour.ts';
import { ladder, typed } from '../fittings.ts';
import { type Edge, paintedGround } from '../painted-ground.ts';
import { reliefOf, wallAndEarth } from './wall-and-earth.ts';

const STONE = [P.slate0, ...rampOf(mix(P.slate2, P.green0, 0.25), mix(P.slate4, P.teal2, 0.08), 5)];
const MOSS = [P.green0, P.green1, mix(P.green1, P.green2, 0.7), mix(P.green2, P.green3, 0.55)];

/** For each pixel along an edge, the stone that it is in. */
const KERB = (() => {
  const roll = dice(2);
  const stones = Array.from({ length: 300 }, () => ({
    length: Math.floor(roll(8, 15)),
    thickness: Math.floor(roll(6, 9)),
    tone: Math.floor(roll(2, 4)),
  }));
  return stones.flatMap((stone) => Array.from({ length: stone.length }, (_, into) => ({ ...stone, into })));
})();

const [DAMP, FUZZ] = [patches(1, 13), patches(2, 2.2)];

const kerb: Edge = (along, depth, side) => {
  const stone = KERB[along];
  if (!stone) return undefined;
  const { length, into, tone } = stone;
  const thickness = stone.thickness + (side === 'top' ? 1 : 0);
  if (depth > thickness) return undefined;
  const through = side === 'top' || side === 'left' ? depth - 1 : (2 * thickness - 1 - depth) % thickness;
  const isUpright = side === 'left' || side === 'right';
  const relief = isUpright ? reliefOf(through, into, thickness, length) : reliefOf(into, through, length, thickness);
  if (relief === undefined) return P.slate0;
  if (DAMP(along, 0) * 14 - 10 + FUZZ(along, depth) * 3 > depth) return toneOf(MOSS, 1 + Math.max(0, relief));
  return toneOf(STONE, tone + relief);
};

const moss: Edge = (along, depth) => {
  const reach = 2 + DAMP(along, 30) * 2 + FUZZ(along, 0) * 2.4;
  if (depth > reach) return depth - 1 > reach ? undefined : MOSS[0];
  if (depth === 1) return MOSS[3];
  return depth + 1 > reach ? MOSS[1] : MOSS[FUZZ(along * 2, depth * 2) > 0.72 ? 3 : 2];
};

const CORNERSTONES: readonly string[] = [
  `
  000000000
  004444400
  044333330
  043333320
  043333320
  043323320
  033333220
  002222200
  000000000`,
  `
  000000000
  005555400
  054444430
  054444430
  054344430
  044444330
  044443330
  003333300
  000000000`,
  `
  000000000
  00hhg4400
  0hggg3330
  0gg333320
  043333320
  043333220
  033332220
  002222200
  000000000`,
];

/** An orchard ladder, bleached by the weather. */
const RUNG = `
  #me#........#me#
  #me##########me#
  #memmmmmmmmmmme#
  #mcddddddddddce#
  #me##########me#
  #me#........#me#
  #ed#........#me#
  #me#........#me#
  #me#........#ed#
  #me#........#me#`;

const RAIL_ENDS = `
  .##..........##.
  #mm#........#mm#
  #me#........#me#
  #me#........#me#`;

const GROWING: readonly string[] = [
  // Grass
  `
  ..h......
  ..g...h..
  h.g..hg..
  .ggg.g..h
  .gfgggfg.`,
  // A fern, still curled
  `
  ...hh.......
  ..h..h......
  ..g.hh...hh.
  ..g.....g..h
  h..g...g..h.
  .hg.g..g....
  ..gggggg.gh.`,
  // Snowdrops, shut for the night
  `
  ..gh......
  .4..g.....
  454.g..hg.
  4.4.g.g..4
  ...g..g.45
  .h.g.g....
  ..gggg.h..`,
  // Clover
  `
  .hh.....hg.
  hggg.hh.gg.
  ..f.hggg.f.`,
  // Grass in seed
  `
  3.......
  .g....3.
  .g...g..
  ..g..g..
  h.g.g..h
  .gggg.g.`,
  // Bluebells
  `
  ....ggo.
  ...g.o.o
  ..go....
  ..g.o...
  h.g...h.
  .ggg.g..`,
  // Hosta
  `
  ....hh......
  .hh.hgg.hhg.
  hggg.gghggg.
  ..ggfgfgg...`,
];

const HANGING: readonly string[] = [
  // Ivy
  `
  gggfgghgfgg
  .hg..g..hg.
  .gg.hgg.g..
  ..f..g.....
  .hg........
  .ggg.......
  ..g........`,
  // Rootlets
  `
  .bc...cb.
  ..c...b..
  ..b..b...
  ...b.....`,
  // Moss
  `
  fgghggfgg
  .g.gg..g.
  ...g.....`,
  // Ivy
  `
  fgghgf
  ..g.hg
  .hgg..
  ..g...
  ..fhg.
  ...gg.`,
];

function byNight(drawing: string): Picture {
  return typed(drawing).map((colour) => colour && mix(colour, P.teal0, 0.15));
}

export function gardenTiles(): Sheet {
  const ground = paintedGround({
    fill: wallAndEarth(),
    edge: kerb,
    surface: moss,
    joints: CORNERSTONES.map((drawing) => typed(drawing, STONE)),
    growing: GROWING.map(byNight),
    hanging: HANGING.map(byNight),
  });
  return { ...ground, ...ladder(RUNG, RAIL_ENDS) };
}
