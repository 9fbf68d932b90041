import { PALETTE as P } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { dice, patches } from '../chance.ts';
import { mix, rampOf, toneOf } from '../colour.ts';
import { BOARD, Canvas, type Point, wash } from '../paint.ts';
import { blossom, foliage, fronds, leaf, pot, type Ramp, sweepOf, vine, wood } from '../plants.ts';
import { litBy } from '../scenery.ts';

const GLASS = rampOf(mix(P.green0, P.ink, 0.3), mix(P.teal0, P.slate3, 0.25), 7);
const BRICK = rampOf(mix(P.wood0, P.slate0, 0.4), mix(P.wood2, P.violet1, 0.25), 8);
const IRON = litBy(P.slate4, mix(P.slate0, P.green0, 0.4), 0.24);
const LEAVES: Ramp = [mix(P.green0, P.ink, 0.4), ...rampOf(P.green0, mix(P.green1, P.green2, 0.6), 4)];
const CLAY = litBy(P.skin0, mix(P.wood2, P.red1, 0.15), 0.25);

/** The top of the brickwork. */
const SILL = 204;
const BAY = 32;

/** Thick green glass, with a jungle pressed against the back of it. */
function glass(canvas: Canvas): void {
  const [roll, tint, behind] = [dice(3), patches(1, 1), new Canvas()];
  for (let count = 0; count < 46; count++) {
    const at: Point = [(count * 61) % BOARD, 30 + count * 4.2];
    if (count % 2) fronds(behind, at, roll(28, 44), [P.ink]);
    else for (const angle of [-2.5, -1.6, -0.7]) leaf(behind, at, angle + roll(-0.3, 0.3), roll(16, 26), P.ink);
  }
  canvas.rect(0, 0, BOARD, SILL, (x, y) => {
    // The panes lap like a fish's scales.
    const across = (x % BAY) - BAY / 2 + 0.5;
    const down = y + (across * across) / 44;
    const [row, into] = [Math.floor(down / 34), down % 34];
    if (into < 1) return IRON.shaded;
    const shine = (x + y * 0.8 + row * 13) % 71;
    const gleam = into < 2 || shine < 5 || (shine > 8 && shine < 10) ? 1.2 : 0;
    const shadow = behind.get(x, y) === undefined ? 0 : 1.6;
    return toneOf(GLASS, Math.round(2.6 + tint(Math.floor(x / BAY), row) * 1.6) + gleam - shadow);
  });
  for (let x = 0; x <= BOARD; x += BAY) {
    canvas.rect(x - 1, 0, 3, SILL, IRON.face);
    canvas.rect(x - 1, 0, 1, SILL, IRON.lit);
  }
}

function brickwork(canvas: Canvas): void {
  const [kiln, wear] = [patches(2, 1), patches(3, 40)];
  canvas.rect(0, SILL, BOARD, BOARD - SILL, (x, y) => {
    const course = Math.floor(y / 6);
    const along = x + (course % 2) * 7;
    if (y % 6 === 5 || along % 14 === 13) return toneOf(BRICK, 1);
    const tone = 1.9 + kiln(Math.floor(along / 14), course) * 1.7 + wear(along - (along % 14), course * 6) * 1.6;
    return toneOf(BRICK, Math.round(tone) + (y % 6 === 0 ? 1 : 0));
  });
  // Bricks on edge, under the glass.
  canvas.rect(0, SILL, BOARD, 11, (x) => toneOf(BRICK, x % 6 === 5 ? 1 : 4 + kiln(Math.floor(x / 6), 0) * 2));
  canvas.rect(0, SILL + 11, BOARD, 1, toneOf(BRICK, 1));
  canvas.rect(0, SILL - 2, BOARD, 3, IRON.face);
}

/** A heating pipe, by its corners. */
function pipe(canvas: Canvas, corners: readonly Point[]): void {
  const copper = litBy(P.teal2, mix(P.teal0, P.wood0, 0.45), 0.17);
  const runs = corners.slice(1).map((to, index) => sweepOf([corners[index] ?? to, to], 3, 3));
  wood(canvas, runs.flat(), copper, toneOf(BRICK, 0));
  for (const run of runs) {
    const isLevel = run[0]?.[1] === run.at(-1)?.[1];
    for (const [x, y] of run.filter((_, step) => step % 52 === 10)) {
      const [width, height] = isLevel ? [3, 10] : [10, 3];
      canvas.rect(x - width / 2, y - height / 2, width + 1, height + 1, toneOf(BRICK, 0));
      canvas.rect(x - width / 2, y - height / 2, width, height, copper.lit);
    }
  }
}

function wallPot(canvas: Canvas, [x, foot]: Point, kind: number): void {
  canvas.oval(x + 2, foot - 4, 8, 7, wash(P.ink, 0.25));
  canvas.rect(x - 9, foot, 18, 3, IRON.face);
  canvas.rect(x - 9, foot, 18, 1, IRON.lit);
  for (const side of [-6, 4])
    canvas.shape([x + side, foot + 3, x + side + 3, foot + 3, x + side + 1, foot + 9], IRON.face);
  if (kind % 2) fronds(canvas, [x, foot - 9], 17, LEAVES);
  pot(canvas, [x, foot], 10, CLAY);
  if (kind % 2) return;
  const stem: Point[] = [
    [x + 3, foot - 11],
    [x + 12, foot - 8],
    [x + 8, foot + 12],
  ];
  vine(canvas, sweepOf(stem, 1, 1), LEAVES, 5);
  foliage(canvas, [x, foot - 15], 6, LEAVES, 5);
  for (const side of [-3, 3]) blossom(canvas, [x + side, foot - 17 + side / 2], 2, rampOf(P.violet0, P.skin0, 4));
}

function wisteria(canvas: Canvas, path: readonly Point[]): void {
  const [stem, roll] = [sweepOf(path, 2.6, 1), dice(path.length + (path[0]?.[1] ?? 0))];
  const petals = rampOf(mix(P.violet0, P.slate1, 0.5), mix(P.violet2, P.slate3, 0.6), 4);
  wood(canvas, stem, litBy(P.wood3, P.wood1, 0.2), IRON.shaded);
  for (const [x, y] of stem.filter((_, step) => step % 17 === 9 || step === stem.length - 1)) {
    const length = roll(9, 22);
    for (let down = length; down > 0; down -= 2.5)
      blossom(canvas, [x + 4, y + 5 + down], 1.5 + 3 * (1 - down / length), petals);
    foliage(canvas, [x + roll(-4, 4), y + roll(-3, 1)], roll(5, 9), LEAVES, 6);
  }
}

/** Green glass in iron bars, on a warm brick wall with its pipes and pots. */
export function glassAndBrick(): Picture {
  const canvas = new Canvas();
  glass(canvas);
  brickwork(canvas);
  pipe(canvas, [
    [-4, 250],
    [104, 250],
    [104, 300],
    [214, 300],
    [214, 276],
    [312, 276],
    [312, 236],
    [404, 236],
  ]);
  pipe(canvas, [
    [60, 404],
    [60, 350],
    [404, 350],
  ]);
  const pots: readonly Point[] = [
    [150, 262],
    [252, 258],
    [186, 282],
    [82, 238],
    [284, 312],
    [46, 300],
    [350, 284],
    [140, 334],
    [236, 390],
  ];
  for (const [kind, at] of pots.entries()) wallPot(canvas, at, kind);
  wisteria(canvas, [
    [40, 204],
    [50, 90],
    [130, 150],
    [196, 124],
  ]);
  wisteria(canvas, [
    [330, 206],
    [340, 120],
    [280, 160],
    [232, 98],
  ]);
  wisteria(canvas, [
    [-4, 70],
    [120, 0],
    [240, 100],
    [404, 24],
  ]);
  return canvas;
}
