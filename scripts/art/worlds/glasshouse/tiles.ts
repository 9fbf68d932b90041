import { PALETTE as P } from '../../palette.ts';
import type { Sheet } from '../../picture.ts';
import { patches } from '../chance.ts';
import { mix, rampOf, toneOf } from '../colour.ts';
import { ladder, typed } from '../fittings.ts';
import { type Edge, paintedGround } from '../painted-ground.ts';
import { glassAndBrick } from './glass-and-brick.ts';

/** Cast iron under old sage paint, which is too grey to pass for a teal block. */
const IRON = [P.slate0, ...rampOf(mix(P.green0, P.slate1, 0.4), mix(P.slate4, P.green2, 0.3), 5)];
const RUST = patches(4, 4);

/** A girder's section from its lit side to its shaded one, and the same through a rivet. */
const [GIRDER, RIVET] = ['42223', '42513'];

const girder: Edge = (along, depth, side) => {
  if (depth > GIRDER.length) return depth === GIRDER.length + 1 ? P.slate0 : undefined;
  const through = side === 'top' || side === 'left' ? depth - 1 : GIRDER.length - depth;
  const colour = toneOf(IRON, Number((along % 10 === 5 ? RIVET : GIRDER)[through]));
  return RUST(along, depth + Math.floor(along / 256) * 9) > 0.84 ? mix(colour, P.wood2, 0.5) : colour;
};

const CLAY = [mix(P.skin0, P.gold0, 0.3), mix(P.skin1, P.wood4, 0.5)] as const;

/** Quarry tiles, red and buff by turns, on an iron beam. */
const tiling: Edge = (along, depth) => {
  const clay = CLAY[Math.floor((along + 5) / 10) % 2] ?? P.skin0;
  if (depth > 4) return [P.slate0, IRON[along % 10 === 5 ? 5 : 3], IRON[2], P.slate0][depth - 5];
  if (depth === 1) return mix(clay, P.white, 0.45);
  return depth === 4 || along % 10 === 4 ? mix(clay, P.wood1, 0.4) : clay;
};

const ROSETTE = `
  000000000
  055555540
  052242230
  052444130
  054414430
  052444130
  052141130
  043333330
  000000000`;

/** White-painted iron. */
const RUNG = `
  #54#........#54#
  #54##########54#
  #55555555555554#
  #53444444444434#
  #54##########54#
  #54#........#54#
  #54#........#54#
  #54#........#54#
  #54#........#54#
  #54#........#54#`;

const RAIL_ENDS = `
  .##..........##.
  #55#........#55#
  #43#........#43#
  #54#........#54#`;

const GROWING: readonly string[] = [
  // A seedling in a pot
  `
  hh...hh
  .hg.gg.
  ...g...
  .ssskk.
  .bbbbb.
  ..skk..
  ..skb..`,
  // A fern
  `
  ...hg....hg..
  .hg..g..g..g.
  g..g.g.g.hg..
  ....ggggg..g.`,
  // Seedlings
  `
  hg.hg.......
  ..g....hg.hg
  ..g......g..`,
  // Violets in a pan
  `
  ..z...y..
  .yg.z.gz.
  hggggghgg
  .sssskkk.
  ..skkkb..`,
  // Moss between the tiles
  `
  ..hh.....
  .hggg.hg.`,
  // A pot on its side
  `
  ......ss....
  ..sssssk....
  ..skkkkb..hg
  ..kkbbkb.g..
  ......bbbbb.`,
];

const HANGING: readonly string[] = [
  // Wisteria
  `
  gghgfggg
  .gzy.hg.
  ..yzy...
  ..zy....
  ..yz....
  ...y....`,
  // A tendril
  `
  .gfgg..
  hg..g..
  ....g..
  ..gg...
  .g..h..
  ..gg...`,
  // Vine leaves
  `
  gfggfgggfg
  hgg..hgg..
  .g...ggg..
  ......g...`,
];

export function glasshouseTiles(): Sheet {
  const ground = paintedGround({
    fill: glassAndBrick(),
    edge: girder,
    surface: tiling,
    joints: [typed(ROSETTE, IRON)],
    growing: GROWING.map((drawing) => typed(drawing)),
    hanging: HANGING.map((drawing) => typed(drawing)),
  });
  return { ...ground, ...ladder(RUNG, RAIL_ENDS) };
}
