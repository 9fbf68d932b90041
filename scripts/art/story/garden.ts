import { PALETTE as P } from '../palette.ts';
import { Picture, type Sheet } from '../picture.ts';
import { cutOut, sketch } from '../sprites/drawing.ts';
import { dice, patches } from '../worlds/chance.ts';
import { mix, rampOf } from '../worlds/colour.ts';
import { greatTree } from '../worlds/garden/great-tree.ts';
import { cypress, fireflies, moon, moonlit, nightSky } from '../worlds/garden/night.ts';
import { gardenTiles } from '../worlds/garden/tiles.ts';
import { IVY, oldWall } from '../worlds/garden/wall-and-earth.ts';
import { dawn, PEACH, steamyLeaves, sunbeams, tallPalm } from '../worlds/glasshouse/first-light.ts';
import { domes } from '../worlds/glasshouse/ironwork.ts';
import { CELL } from '../worlds/ground.ts';
import { Canvas, type Point, wash } from '../worlds/paint.ts';
import { blossom, flower, foliage, fronds, type Ramp, shrubbery, sweepOf, vine, wood } from '../worlds/plants.ts';
import { birds, faintCloud, hills, litBy } from '../worlds/scenery.ts';
import { LEAVES, PETALS } from '../worlds/treetop/canopy.ts';
import { driftingPetals, HAZE, hazy, hazyRamp } from '../worlds/treetop/sunshine.ts';
import { LANTERN } from './props.ts';
import { FLOOR, framed, pictureOf, sky, spriteNamed, stand, WIDTH } from './staging.ts';

const TILES = gardenTiles();
const BARK = litBy(P.wood4, mix(P.wood1, P.slate2, 0.2), 0.24);
const SUNNY_STONE = rampOf(P.slate1, mix(P.wood4, P.white, 0.6), 8);

const WATERING_CAN = cutOut(
  sketch(`
  .....4443.....
  w4..4....3....
  43..w44433.33.
  .43.w444323..2
  ..43w44432...2
  ...3444432..2.
  ....44433222..
  ....333222....
`),
);

const MOSS_CAP = sketch(`
  ....hhG.......
  ..hhGGGhhGG...
  .hGGgGGGGgGGg.
  GGg..gGg..gg..
  Gg....g.......
  g.............
`);

/** Pip is two pictures: its antenna stands in the cell above. `dip` is how far the pose lowers its head. */
function pip(pose: string, antenna: string, dip = 0): Picture {
  return new Picture(CELL, CELL * 2)
    .stamp(spriteNamed(`robot/antenna-${antenna}`), 0, dip)
    .stamp(spriteNamed(`robot/${pose}`), 0, CELL);
}

/** The garden's mossy kerb from side to side, with its plants in the cells given. At night it is dimmed by `shade`. */
function path(canvas: Canvas, plantedCells: readonly number[], shade = 0): void {
  const strip = new Picture(WIDTH / 2, CELL * 2);
  strip.stamp(new Picture(WIDTH / 2, CELL).stamp(pictureOf(TILES, 'fill'), 0, -290), 0, CELL);
  strip.stamp(new Picture(WIDTH / 2, CELL / 2).stamp(pictureOf(TILES, 'floors')), 0, CELL);
  const plants = pictureOf(TILES, 'plants');
  const isPlanted = (x: number, y: number): boolean => y >= CELL / 2 && plantedCells.includes(Math.floor(x / CELL));
  const planted = strip.map((colour, x, y) => (y < CELL && isPlanted(x, y) ? plants.get(x, y) : colour));
  stand(
    canvas,
    planted.map((colour) => colour && mix(colour, P.blue0, shade)),
    [WIDTH / 2, FLOOR + CELL * 2],
  );
}

/** The wall between two places, with its gateway at `gate`, if it has one. */
function wall(canvas: Canvas, [left, right]: Point, top: number, stone: Ramp, leaves: Ramp, gate = Infinity): void {
  const [layer, roll] = [new Canvas(), dice(top)];
  const fromGate = (x: number, y: number): number => Math.hypot(x - gate, Math.min(0, y - 94));
  oldWall(layer, stone, leaves, () => true);
  const built = layer.map((colour, x, y) => {
    const reach = fromGate(x, y);
    if (reach < 27 || x < left || x > right || (y < top && reach > 36)) return undefined;
    if (reach > 36) return colour;
    const round = y < 94 ? Math.atan2(94 - y, x - gate) * 3.5 : y / 9;
    return stone[reach > 35 || round % 1 < 0.12 ? 1 : reach < 29 ? 5 : 7];
  });
  canvas.stamp(built.outlined(P.ink));
  for (let x = left + 4; x < right; x += roll(9, 17)) {
    const y = Math.min(top, 94 - Math.sqrt(Math.max(0, 38 ** 2 - (x - gate) ** 2))) - 2;
    const stem: Point[] = [
      [x, y],
      [x + roll(-8, 8), y + 12],
      [x + roll(-3, 3), y + (Math.abs(x - gate) < 28 ? 18 : roll(16, 52))],
    ];
    vine(canvas, sweepOf(stem, 1, 1), leaves, 6);
    foliage(canvas, [x, y], roll(7, 11), leaves, 6);
  }
}

function flowerBed(canvas: Canvas, [left, right]: Point, leaves: Ramp): void {
  const roll = dice(left);
  const colours = [P.white, P.red3, P.gold2, P.violet3, P.blue3];
  for (let x = left; x < right; x += roll(9, 14)) foliage(canvas, [x, FLOOR - roll(4, 10)], roll(7, 10), leaves, 6);
  for (let x = left, turn = 0; x < right; x += roll(5, 11), turn++) {
    const petal = colours[turn % colours.length] ?? P.white;
    flower(canvas, [x, FLOOR - roll(5, 18)], petal, mix(petal, P.violet1, 0.25), P.gold1);
  }
}

function opening(): Picture {
  const canvas = nightSky(-10, 116);
  moon(canvas, [282, 44], 32, 0.75);
  shrubbery(canvas, hills(108, 3, 24, 1), 8, moonlit(0.85), 4);
  for (const [x, height] of [
    [150, 52],
    [168, 38],
    [348, 50],
  ] as const)
    cypress(canvas, [x, 118], height, moonlit(0.55));
  wood(canvas, greatTree([272, 122], 116).knots, litBy(P.blue2, mix(P.blue0, P.ink, 0.4), 0.16));
  shrubbery(canvas, hills(126, 3, 20, 0), 11, moonlit(0.2));
  wall(canvas, [0, 104], 62, rampOf(P.ink, mix(P.slate3, P.blue1, 0.25), 8), IVY, 52);
  for (const x of [232, 340]) fronds(canvas, [x, FLOOR], 36, IVY);
  path(canvas, [0, 1, 2, 6, 7, 8], 0.2);
  canvas.glow(166, 122, 66, P.gold2, 0.3, 5);
  fireflies(canvas, 2, 30, 60, 128);
  stand(canvas, spriteNamed('ricky/idle-1'), [128, FLOOR]);
  stand(canvas, LANTERN, [162, FLOOR]);
  stand(canvas, pip('asleep', 'drooping', 2).stamp(MOSS_CAP, 2, CELL).mirrored(), [204, FLOOR]);
  stand(canvas, WATERING_CAN, [244, FLOOR]);
  const tendril: Point[] = [
    [210, FLOOR],
    [230, 130],
    [222, 106],
  ];
  vine(canvas, sweepOf(tendril, 1, 1), LEAVES.slice(0, 5), 7);
  return framed(canvas);
}

function glasshouse(): Picture {
  const sun: Point = [176, 98];
  const canvas = dawn(-30, 112, sun);
  faintCloud(canvas, [170, 44], 120, 16, P.skin1, 0.5);
  faintCloud(canvas, [330, 30], 100, 16, P.skin1, 0.4);
  sunbeams(canvas, sun, [-2.3, -1.6, -0.9], 0.08);
  shrubbery(canvas, hills(112, 3, 22, 2), 8, steamyLeaves(0.7), 4);
  const [inside, house] = [new Canvas().stamp(canvas), new Canvas()];
  inside.fill(wash(mix(P.teal1, P.blue4, 0.5), 0.4));
  inside.glow(262, 104, 70, P.gold3, 0.6);
  tallPalm(inside, [272, 130], [274, 70], 30, steamyLeaves(0));
  for (const x of [204, 240, 304, 338]) fronds(inside, [x, 126], 30, steamyLeaves(0));
  const pane = (x: number, y: number): number => mix(inside.get(x, y) ?? PEACH, P.white, (x + y) % 37 < 6 ? 0.3 : 0);
  domes(house, [274, 128], 46, pane, P.white);
  canvas.stamp(house.outlined(P.slate2));
  shrubbery(canvas, hills(132, 2, 20, 0), 8, LEAVES.slice(0, 4));
  const stone = rampOf(P.slate0, mix(P.slate3, P.skin0, 0.45), 8);
  wall(canvas, [0, 98], 34, stone, LEAVES.slice(0, 5));
  path(canvas, [0, 5, 6, 7, 8], 0.05);
  for (const foot of [FLOOR, FLOOR - 40, FLOOR - 80]) stand(canvas, pictureOf(TILES, 'ladder'), [88, foot]);
  stand(canvas, pictureOf(TILES, 'ladder-top'), [88, FLOOR - 120]);
  stand(canvas, spriteNamed('ricky/climb-1'), [88, FLOOR - 26]);
  stand(canvas, pip('cheer-2', 'lit').mirrored(), [136, FLOOR - 4]);
  return framed(canvas);
}

function treetop(): Picture {
  const canvas = sky([P.blue2, P.blue3, mix(P.blue4, P.gold3, 0.4)], 120);
  canvas.glow(40, 30, 64, P.white, 0.6, 5);
  canvas.disc(40, 30, 11, mix(P.white, P.gold3, 0.5));
  faintCloud(canvas, [90, 106], 170, 36, P.white, 0.7);
  domes(canvas, [48, 116], 15, hazy(P.teal1, 0.4), P.white);
  shrubbery(canvas, hills(118, 3, 24, 1), 8, hazyRamp(LEAVES.slice(2), 0.45), 4);
  const { knots, tips } = greatTree([256, FLOOR + 2], 250);
  const tree = new Canvas();
  wood(tree, knots, BARK, P.wood0);
  furrow(tree);
  for (const [x, y] of tips) foliage(canvas, [x + 8, y - 8], 17, hazyRamp(LEAVES.slice(1), 0.15));
  canvas.stamp(tree);
  for (const [index, [x, y]] of tips.entries()) {
    foliage(canvas, [x, y], 7, LEAVES.slice(2), 6);
    if (index % 2) flower(canvas, [x + 2, y - 2], PETALS[3] ?? P.white, P.violet3, P.red2);
  }
  flowerBed(canvas, [0, 84], LEAVES.slice(1));
  flowerBed(canvas, [312, WIDTH], LEAVES.slice(1));
  path(canvas, [4, 5, 6, 7]);
  for (const foot of [FLOOR, FLOOR - 40]) stand(canvas, pictureOf(TILES, 'ladder'), [222, foot]);
  stand(canvas, pictureOf(TILES, 'ladder-top'), [222, FLOOR - 80]);
  stand(canvas, pip('look-up', 'up'), [122, FLOOR]);
  stand(canvas, spriteNamed('ricky/idle-1').mirrored(), [172, FLOOR]);
  return framed(canvas);
}

function ending(): Picture {
  const canvas = sky([P.blue2, P.blue3, mix(HAZE, P.gold3, 0.6)], 118);
  canvas.glow(312, 104, 70, P.white, 0.7, 6);
  faintCloud(canvas, [300, 36], 120, 22, P.white, 0.6);
  birds(
    canvas,
    [
      [262, 22],
      [274, 14],
    ],
    P.blue1,
  );
  canvas.below(hills(112, 4, 22, 1), hazy(P.green2, 0.5));
  canvas.below(hills(124, 3, 30, 3), hazy(mix(P.green2, P.green3, 0.5), 0.2));
  canvas.shape([296, FLOOR, 312, 124, 306, 117, 311, 117, 321, 124, 326, FLOOR], hazy(P.wood4, 0.2));
  const { knots, tips } = greatTree([108, FLOOR], 132);
  for (const [x, y] of tips) blossom(canvas, [x + 4, y + 5], 19, PETALS.slice(0, 3));
  const tree = new Canvas();
  wood(tree, knots, BARK);
  furrow(tree);
  canvas.stamp(tree);
  for (const [index, at] of tips.entries())
    if (index % 4 < 3) blossom(canvas, at, 11 + (index % 3) * 2, PETALS.slice(1));
  wall(canvas, [266, WIDTH], 80, SUNNY_STONE, LEAVES.slice(1), 312);
  flowerBed(canvas, [0, 76], LEAVES.slice(1));
  flowerBed(canvas, [350, WIDTH], LEAVES.slice(1));
  path(canvas, [3, 4, 5, 6]);
  driftingPetals(canvas, 8, 190, 1);
  stand(canvas, WATERING_CAN, [146, FLOOR]);
  stand(canvas, pip('hop-2', 'lit'), [212, FLOOR - 4]);
  stand(canvas, spriteNamed('ricky/cheer-1').mirrored(), [262, FLOOR]);
  return framed(canvas);
}

/** Roughens the bark. */
function furrow(tree: Canvas): void {
  const grain = patches(3, 3);
  tree.fill((x, y, under) => {
    const darker = under === BARK.lit ? BARK.face : under === BARK.face ? BARK.shaded : undefined;
    return grain(x + Math.sin(y / 13) * 3 + 3, y / 5) < 0.3 ? darker : undefined;
  });
}

export function gardenScenes(): Sheet {
  return {
    'garden-opening': opening(),
    'garden-glasshouse': glasshouse(),
    'garden-treetop': treetop(),
    'garden-ending': ending(),
  };
}
