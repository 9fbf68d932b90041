import { FILL_INSET_PX, LAYERS, type Layer } from '../../../app/picture/painted-ground.ts';
import { PALETTE as P } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';
import { dice } from './chance.ts';
import { keptToPalette } from './colour.ts';
import { CELL } from './ground.ts';
import { BOARD } from './paint.ts';

export type Side = 'top' | 'right' | 'bottom' | 'left';

/** Colours a pixel of an edge. At `depth` 0 is the outline, and `undefined` lets the fill show. */
export type Edge = (along: number, depth: number, side: Side) => Colour | undefined;

export interface PaintedGround {
  readonly fill: Picture;
  /** Up to half a cell deep. It must cover the margin that the fill leaves. */
  readonly edge: Edge;
  /** Laid over the edge where it is walked on. */
  readonly surface: Edge;
  /** How far a wall or a ceiling is bitten into at a place along it, by less than the fill's margin. */
  readonly notch?: (along: number) => number;
  /** Set where two edges meet, in turn. Without any, the edge bends round. */
  readonly joints: readonly Picture[];
  /** Up to half a cell high. They have no outline, since everything that matters has one. */
  readonly growing: readonly Picture[];
  readonly hanging: readonly Picture[];
}

const HALF = CELL / 2;
const CORNER_RADIUS = FILL_INSET_PX + 1;

/** A pixel's place in its quarter of a cell: how far it is from the cell's nearest sides, and which they are. */
interface Spot {
  readonly x: number;
  readonly y: number;
  readonly wall: readonly [along: number, depth: number, side: Side];
  readonly floor: readonly [along: number, depth: number, side: Side];
}

function layer(name: Layer, paint: (spot: Spot) => Colour | undefined): Picture {
  const { columns, rows } = LAYERS[name];
  const inward = (place: number): number => Math.min(place % CELL, CELL - 1 - (place % CELL));
  return new Picture(columns * CELL, rows * CELL).map((_, x, y) =>
    paint({
      x,
      y,
      wall: [y + BOARD * Math.floor(x / HALF), inward(x), x % CELL < HALF ? 'left' : 'right'],
      floor: [x + BOARD * Math.floor(y / HALF), inward(y), y % CELL < HALF ? 'top' : 'bottom'],
    }),
  );
}

function edgeAt({ edge, surface }: PaintedGround, along: number, depth: number, side: Side): Colour | undefined {
  if (depth === 0) return P.ink;
  return (side === 'top' ? surface(along, depth, side) : undefined) ?? edge(along, depth, side);
}

function straightAt(ground: PaintedGround, along: number, depth: number, side: Side): Colour | undefined {
  const notch = side === 'top' ? 0 : (ground.notch?.(along) ?? 0);
  if (depth <= notch) return depth === notch ? P.ink : undefined;
  return edgeAt(ground, along, depth, side);
}

function jointAt({ joints }: PaintedGround, { x, y }: Spot): Colour | undefined {
  const joint = joints[(Math.floor(x / HALF) + Math.floor(y / HALF) * 2) % joints.length];
  const within = (place: number, size: number): number => (place % CELL) - (place % CELL < HALF ? 0 : CELL - size);
  return joint?.get(within(x, joint.width), within(y, joint.height));
}

function cornerAt(ground: PaintedGround, spot: Spot): Colour | undefined {
  const { wall, floor } = spot;
  const [along, straight, side] = wall[1] < floor[1] ? wall : floor;
  const [across, down] = [CORNER_RADIUS - 1 - wall[1], CORNER_RADIUS - 1 - floor[1]];
  const depth = across > 0 && down > 0 ? Math.round(CORNER_RADIUS - 1 - Math.hypot(across, down)) : straight;
  if (depth <= 0) return depth < 0 ? undefined : P.ink;
  const surface = floor[2] === 'top' ? ground.surface(...floor) : undefined;
  return surface ?? jointAt(ground, spot) ?? ground.edge(along, depth, side);
}

function nookAt(ground: PaintedGround, spot: Spot): Colour | undefined {
  const { wall, floor } = spot;
  const [along, , side] = wall[1] > floor[1] ? wall : floor;
  return jointAt(ground, spot) ?? edgeAt(ground, along, Math.round(Math.hypot(wall[1], floor[1])), side);
}

/** Plants in turn, so that neighbours differ, with some cells left bare. */
function plants({ growing, hanging }: PaintedGround): Picture {
  const { columns, rows } = LAYERS.plants;
  const [picture, roll] = [new Picture(columns * CELL, rows * CELL), dice(3)];
  for (const kinds of [growing, hanging]) {
    for (let cell = 0, turn = 0; cell < columns * rows; cell++) {
      const kind = kinds[turn % kinds.length];
      if (!kind || roll(0, 1) < 0.42) continue;
      const left = (cell % columns) * CELL + Math.floor(roll(0, CELL + 1 - kind.width));
      const top = Math.floor(cell / columns) * CELL + (kinds === growing ? CELL - kind.height : 0);
      picture.stamp(roll(0, 1) < 0.5 ? kind : kind.mirrored(), left, top);
      turn++;
    }
  }
  return picture;
}

export function paintedGround(ground: PaintedGround): Sheet {
  const layers: Record<Layer, Picture> = {
    fill: keptToPalette(ground.fill),
    floors: layer('floors', ({ floor }) => straightAt(ground, ...floor)),
    walls: layer('walls', ({ wall }) => straightAt(ground, ...wall)),
    corners: layer('corners', (spot) => cornerAt(ground, spot)),
    nooks: layer('nooks', (spot) => nookAt(ground, spot)),
    plants: plants(ground),
  };
  const middle = new Picture(CELL - 2 * FILL_INSET_PX, CELL - 2 * FILL_INSET_PX).stamp(layers.fill);
  const block = new Picture(CELL, CELL).stamp(middle, FILL_INSET_PX, FILL_INSET_PX).stamp(layers.corners);
  // The editor's palette shows every world's ground as a lone tile.
  return { ...layers, 'ground-top-right-bottom-left-1': block };
}
