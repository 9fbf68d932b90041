import type { Way } from '../../../app/play/map/network.ts';
import { PALETTE as P } from '../palette.ts';
import type { Picture } from '../picture.ts';
import { dice, patches } from '../worlds/chance.ts';
import { mix, rampOf, toneOf } from '../worlds/colour.ts';
import { domes } from '../worlds/glasshouse/ironwork.ts';
import { bands, Canvas, type Point, wash } from '../worlds/paint.ts';
import { blossom, branching, foliage, type Knot, type Ramp, sweepOf, wood } from '../worlds/plants.ts';
import { cloud, hills, litBy, stars } from '../worlds/scenery.ts';
import { PETALS } from '../worlds/treetop/canopy.ts';
import { bush, EVERY_HUE, LEAF, oneOf, plant } from './planting.ts';
import { type Plot, stepsOf } from './plot.ts';

const GROUND = 352;
const BARK = { lit: mix(P.wood2, P.wood3, 0.6), face: mix(P.wood1, P.wood2, 0.6), shaded: mix(P.wood0, P.wood1, 0.7) };
const FAR_BARK = litBy(P.wood2, mix(P.wood1, P.slate2, 0.4), 0.2);
const FAR_LEAF: Ramp = rampOf(mix(P.green0, P.teal0, 0.5), mix(P.green2, P.teal1, 0.25), 5);
const FAR_PETALS: Ramp = PETALS.map((colour) => mix(colour, P.violet2, 0.22));

/** The great tree from the side. Boughs lead out to its rooms, and stairs of planks lead on from them. */
export function treetop(plot: Plot): Picture {
  paintTree(
    plot,
    plot.isAwake ? (at, radius, isFar) => foliage(plot.canvas, at, radius, isFar ? FAR_LEAF : LEAF, 6) : undefined,
  );
  return plot.finish(countryside(plot.isAwake), 0.55);
}

export function treeInFlower(plot: Plot): Picture {
  paintTree(plot, (at, radius, isFar) => blossom(plot.canvas, at, radius + 2, isFar ? FAR_PETALS : PETALS));
  return plot.finish(countryside(true));
}

function countryside(isAwake: boolean): Canvas {
  const canvas = new Canvas();
  const colours = isAwake
    ? [P.blue2, P.blue3, P.blue4, mix(P.gold3, P.white, 0.4)]
    : [P.blue0, mix(P.blue1, P.slate2, 0.6), mix(P.slate3, P.violet2, 0.25), mix(P.slate3, P.skin0, 0.5)];
  canvas.fill(bands(0, 320, colours, 20));
  if (!isAwake) stars(canvas, 9, 120, 200);
  const vapour = isAwake
    ? litBy(P.white, mix(P.blue4, P.white, 0.5), 0.08)
    : litBy(P.slate4, mix(P.slate3, P.slate2, 0.5), 0.08);
  for (const at of [
    [30, 62],
    [380, 48],
    [372, 296],
    [24, 300],
  ] as const)
    cloud(canvas, at, 90, 18, vapour);
  const land = (share: number): number => (isAwake ? mix(P.blue3, P.green2, share) : mix(P.slate2, P.green0, share));
  canvas.below(hills(316, 7, 50, 1), land(0.3));
  canvas.below(hills(334, 5, 38, 4), land(0.6));
  domes(canvas, [48, 334], 11, land(0.15), isAwake ? P.white : P.slate3);
  return canvas;
}

type Clump = (at: Point, radius: number, isFar: boolean) => void;

/** With no `clump` to clothe it, the tree is bare. */
function paintTree(plot: Plot, clump: Clump | undefined): void {
  const { canvas } = plot;
  const isBough = ({ from, to }: Way): boolean => !Number(from) || ['owl', '37', '38', '39'].includes(to);
  const boughs = plot.place.ways.filter((way) => isBough(way) && way.to !== '35');
  const clumps = crownOf(plot);

  for (let limb = 2; limb < 16; limb++) {
    const [side, height] = [limb % 2 ? 1 : -1, limb / 15];
    const angle = -Math.PI / 2 + side * (1.35 - height * 1.1);
    wood(
      canvas,
      branching(
        limb + 20,
        [200, 250 - height * 170],
        angle,
        4.5 - height,
        215 - height * 115,
        -Math.PI / 2 + side * 0.8,
      ),
      FAR_BARK,
    );
  }
  for (const way of boughs.filter(({ from }) => from !== 'back')) {
    for (const [x, y] of stepsOf(way, 24).slice(1)) {
      const lean = -Math.PI / 2 + (x - 200) / 220;
      wood(canvas, branching(Math.round(x + y), [x, y + 4], lean, 2.4, 64, lean), FAR_BARK);
    }
  }
  for (const [at, radius] of clumps) clump?.(at, radius, true);
  meadow(plot);

  const trunk = sweepOf(
    [
      [200, GROUND],
      [210, 280],
      [186, 200],
      [206, 130],
      [200, 70],
    ],
    27,
    6,
  );
  const roots = [-1, 1].flatMap((side) => [
    ...sweepOf(
      [
        [200 + side * 12, 326],
        [200 + side * 26, 354],
        [200 + side * 74, 354],
      ],
      13,
      2,
    ),
  ]);
  wood(canvas, [...boughs.flatMap((way) => boughAlong(plot, way)), ...roots, ...trunk], BARK, P.wood0);
  const grain = patches(4, 3);
  for (const [x, y, radius] of trunk) {
    canvas.rect(x - radius + 2, y, radius * 2 - 4, 1, (px, py) =>
      grain(px - x + 60, py / 7) > 0.76 ? BARK.shaded : undefined,
    );
  }
  canvas.rect(0, GROUND + 4, 400, 50, (x, y) => toneOf(LEAF, 3.6 - (y - GROUND) / 14 + grain(x * 2, y) * 0.8));

  for (const way of plot.ways.filter((each) => !boughs.includes(each))) stairs(canvas, way);
  for (const id of ['a', 'b', 'c']) deck(canvas, plot.at(id), 17);
  for (const at of plot.openRooms) deck(canvas, [at[0] + 3, at[1]], 19);
  for (const [[x, y], radius] of clumps) {
    if (plot.clearance([x, y]) > radius * 0.55 && Math.abs(x - 200) > 26) clump?.([x, y], radius * 0.72, false);
  }
  for (const way of boughs) {
    for (const [x, y] of stepsOf(way, 26).slice(2)) if (plot.clearance([x, y + 19]) > 3) clump?.([x, y + 17], 7, false);
  }
}

/** The clumps of a round crown, from the top down. */
function crownOf(plot: Plot): [Point, number][] {
  const [roll, clumps] = [dice(5), [] as [Point, number][]];
  for (let y = 34, row = 0; y < 290; y += 21, row++) {
    for (let x = (row % 2) * 15; x < 410; x += 30) {
      const [at, radius, isGap]: [Point, number, boolean] = [
        [x + roll(-8, 8), y + roll(-6, 6)],
        roll(17, 25),
        roll(0, 1) < 0.1,
      ];
      const isInside = Math.hypot((at[0] - 200) / 188, (at[1] - 175) / (at[1] < 175 ? 146 : 112)) < 1;
      if (isInside && !(isGap && plot.clearance(at) > 8)) clumps.push([at, radius]);
    }
  }
  return clumps;
}

/** It lies just under the way, and runs on past the end of it. */
function boughAlong(plot: Plot, way: Way): Knot[] {
  const steps = stepsOf(way, 1);
  const [thick, thin] = Number(way.from) ? [4.5, 3] : [9, 4.5];
  const knots = steps.map(([x, y], step): Knot => {
    const radius = thick + ((thin - thick) * step) / steps.length;
    return [x, y + radius, radius];
  });
  const [x, y] = plot.at(way.to);
  const side = Math.sign(x - 200);
  const goesOn = plot.place.ways.some(
    ({ from, to }) => from === way.to && Math.abs(plot.at(to)[0] - 200) > Math.abs(x - 200),
  );
  return [
    ...knots,
    ...(goesOn
      ? []
      : sweepOf(
          [
            [x, y + thin],
            [x + side * 32, y + thin + 3],
            [x + side * 46, y - 14],
          ],
          thin,
          0.5,
        )),
  ];
}

function stairs(canvas: Canvas, way: Way): void {
  for (const [x, y] of stepsOf(way, 1)) canvas.dot(x, y - 8, P.wood4);
  for (const [x, y] of stepsOf(way, 12)) canvas.rect(x, y - 8, 1, 8, P.wood3);
  for (const [x, y] of stepsOf(way, 6)) canvas.rect(x - 5, y - 1, 10, 5, P.wood0);
  for (const [x, y] of stepsOf(way, 6))
    canvas.rect(x - 4, y, 8, 3, (_, py) => (py === Math.round(y) ? P.wood4 : P.wood3));
}

function deck(canvas: Canvas, [x, y]: Point, half: number): void {
  canvas.rect(x - half - 1, y - 3, half * 2 + 2, 7, P.wood0);
  canvas.rect(x - half, y - 2, half * 2, 5, (px, py) =>
    px % 6 === 0 || py === y + 2 ? P.wood2 : py < y ? P.wood4 : P.wood3,
  );
}

function meadow(plot: Plot): void {
  const { canvas } = plot;
  canvas.below(hills(GROUND - 4, 2, 30, 0), toneOf(LEAF, 4));
  canvas.oval(200, GROUND + 2, 130, 6, wash(P.green0, 0.35));
  for (const [index, x] of [6, 100, 296, 372, 392].entries())
    bush(plot, [x, GROUND], 9 + (index % 2) * 2, oneOf(EVERY_HUE, index));
  plot.scatter(6, 160, [GROUND + 2, GROUND + 12], 3, (at, pick) =>
    plant(plot, at, oneOf(['tuft', 'daisy', 'tulip'] as const, pick), oneOf(EVERY_HUE, Math.floor(pick / 3))),
  );
}
