import type { Point } from '../../game/geometry.ts';
import type { Way } from './network.ts';

// The three pages of The Sleeping Garden's map. scripts/art/map paints them from these same points.

export type PlaceName = 'garden' | 'glasshouse' | 'treetop';
export type Inhabitant = 'sign' | 'snail' | 'moth' | 'owl';
export type Species =
  'butterfly' | 'blue-butterfly' | 'bee' | 'robin' | 'frog' | 'fish' | 'hedgehog' | 'rabbit' | 'squirrel';

type Pair = readonly [x: number, y: number];

/** It moves in when its room is solved, and wanders up to `rangePx` from its home. */
export interface Creature {
  readonly species: Species;
  readonly room: number;
  readonly home: Point;
  readonly rangePx: number;
}

export interface Place {
  readonly name: PlaceName;
  /** Where feet go. A room's is named by its number, an inhabitant's by its name, and the gates are `back` and `on`. */
  readonly waypoints: Readonly<Record<string, Point>>;
  readonly ways: readonly Way[];
  /** The middle of each one's lower edge. */
  readonly inhabitants: Readonly<Partial<Record<Inhabitant, Point>>>;
  readonly secretRoom: number;
  readonly creatures: readonly Creature[];
}

interface Sketch extends Pick<Place, 'name' | 'secretRoom'> {
  readonly waypoints: Readonly<Record<string, Pair>>;
  /** Each bends toward its last two numbers. */
  readonly ways: readonly (readonly [from: string | number, to: string | number, ...bend: Pair])[];
  readonly inhabitants: Readonly<Partial<Record<Inhabitant, Pair>>>;
  readonly creatures: readonly (readonly [species: Species, room: number, ...home: Pair, rangePx: number])[];
}

const CORNERS_A_CURVE = 8;

function placeFrom(sketch: Sketch): Place {
  const pointsOf = (pairs: Readonly<Record<string, Pair>>): Record<string, Point> =>
    Object.fromEntries(Object.entries(pairs).map(([id, [x, y]]) => [id, { x, y }]));
  const waypoints = pointsOf(sketch.waypoints);
  const ways = sketch.ways.map(([from, to, x, y]) => ({
    from: `${from}`,
    to: `${to}`,
    line: curve(waypoints[from] as Point, { x, y }, waypoints[to] as Point),
  }));
  const creatures = sketch.creatures.map(([species, room, x, y, rangePx]) => ({
    species,
    room,
    home: { x, y },
    rangePx,
  }));
  return { ...sketch, waypoints, ways, creatures, inhabitants: pointsOf(sketch.inhabitants) };
}

/** A quadratic Bézier curve. */
function curve(from: Point, bend: Point, to: Point): Point[] {
  return Array.from({ length: CORNERS_A_CURVE + 1 }, (_, corner) => {
    const part = corner / CORNERS_A_CURVE;
    const along = (axis: keyof Point): number =>
      (1 - part) ** 2 * from[axis] + 2 * part * (1 - part) * bend[axis] + part ** 2 * to[axis];
    return { x: along('x'), y: along('y') };
  });
}

const GARDEN = placeFrom({
  name: 'garden',
  secretRoom: 13,
  // biome-ignore format: a row for each stretch of the way
  waypoints: {
    sign: [40, 342], 1: [76, 336], 2: [136, 342], 3: [196, 330], 4: [256, 340], snail: [122, 290],
    a: [318, 328], 5: [276, 274], 6: [362, 270], b: [316, 218],
    7: [216, 262], 8: [232, 168], c: [130, 216], 11: [346, 158],
    9: [66, 178], 10: [164, 150], d: [100, 128], on: [100, 108], 12: [44, 256], 13: [262, 108],
  },
  // biome-ignore format: as above
  ways: [
    ['sign', 1, 58, 342], [1, 2, 104, 330], [2, 3, 168, 348], [3, 4, 224, 320], [4, 'a', 296, 352], [2, 'snail', 152, 300],
    ['a', 5, 278, 316], ['a', 6, 364, 318], [5, 'b', 276, 236], [6, 'b', 360, 226],
    ['b', 7, 262, 250], ['b', 8, 300, 176], [7, 'c', 152, 266], [8, 'c', 166, 172], [8, 11, 296, 146],
    ['c', 9, 76, 218], ['c', 10, 132, 168], [9, 'd', 60, 138], [10, 'd', 136, 128], ['d', 'on', 100, 118],
    [9, 12, 22, 206], [10, 13, 220, 112],
  ],
  inhabitants: { sign: [22, 338], snail: [100, 286] },
  // biome-ignore format: as above
  creatures: [
    ['butterfly', 1, 60, 300, 24], ['bee', 2, 164, 296, 14], ['hedgehog', 3, 222, 304, 10], ['blue-butterfly', 4, 250, 300, 20],
    ['robin', 5, 318, 261, 0], ['bee', 6, 372, 320, 14], ['fish', 7, 232, 222, 18], ['frog', 8, 196, 210, 0],
    ['butterfly', 9, 104, 166, 20], ['robin', 10, 196, 70, 0], ['rabbit', 11, 372, 196, 8], ['rabbit', 12, 78, 262, 8],
    ['blue-butterfly', 13, 290, 110, 18],
  ],
});

const GLASSHOUSE = placeFrom({
  name: 'glasshouse',
  secretRoom: 27,
  // biome-ignore format: a row for each stretch of the way
  waypoints: {
    back: [20, 310], a: [48, 310], 14: [96, 274], 15: [96, 344], b: [146, 310], 16: [196, 274], 17: [196, 344], c: [246, 308],
    18: [290, 262], 19: [350, 304], d: [350, 214], 24: [292, 346],
    20: [272, 204], 21: [296, 136], e: [218, 170], 25: [364, 128], 27: [212, 226],
    22: [158, 206], 23: [166, 134], f: [104, 166], on: [96, 106], 26: [62, 222], moth: [56, 156],
  },
  // biome-ignore format: as above
  ways: [
    ['back', 'a', 34, 310], ['a', 14, 52, 274], ['a', 15, 52, 344], [14, 'b', 142, 274], [15, 'b', 142, 344],
    ['b', 16, 150, 274], ['b', 17, 150, 344], [16, 'c', 242, 274], [17, 'c', 242, 344],
    ['c', 18, 254, 270], ['c', 19, 300, 318], [18, 'd', 334, 256], [19, 'd', 388, 262], [19, 24, 346, 348],
    ['d', 20, 312, 222], ['d', 21, 350, 152], [20, 'e', 228, 200], [21, 'e', 230, 130], [21, 25, 330, 122], [20, 27, 250, 230],
    ['e', 22, 206, 204], ['e', 23, 212, 134], [22, 'f', 110, 204], [23, 'f', 112, 132],
    ['f', 'on', 94, 136], [22, 26, 110, 236], ['f', 'moth', 80, 166],
  ],
  inhabitants: { moth: [34, 134] },
  // biome-ignore format: as above
  creatures: [
    ['blue-butterfly', 14, 70, 250, 22], ['bee', 15, 110, 300, 14], ['butterfly', 16, 168, 244, 20], ['bee', 17, 200, 300, 14],
    ['blue-butterfly', 18, 320, 270, 18], ['hedgehog', 19, 378, 344, 6], ['frog', 20, 300, 178, 0], ['fish', 21, 268, 176, 10],
    ['butterfly', 22, 150, 164, 20], ['robin', 23, 210, 88, 0], ['rabbit', 24, 254, 356, 5], ['robin', 25, 330, 88, 0],
    ['blue-butterfly', 26, 36, 196, 18], ['butterfly', 27, 240, 226, 16],
  ],
});

const TREETOP = placeFrom({
  name: 'treetop',
  secretRoom: 39,
  // biome-ignore format: a row for each stretch of the way
  waypoints: {
    back: [200, 354], 28: [122, 326], 29: [282, 320], a: [202, 292],
    30: [104, 260], 31: [296, 254], b: [198, 228], owl: [62, 262], 39: [360, 232],
    32: [122, 194], 33: [276, 188], c: [200, 166], 37: [46, 172],
    34: [108, 126], 35: [200, 128], 36: [292, 122], 38: [358, 104], 40: [200, 66],
  },
  // biome-ignore format: as above
  ways: [
    ['back', 28, 168, 326], ['back', 29, 236, 322], [28, 'a', 166, 316], [29, 'a', 240, 314],
    ['a', 30, 160, 258], ['a', 31, 244, 254], [30, 'b', 158, 254], [31, 'b', 240, 250], [30, 'owl', 82, 264], [31, 39, 336, 254],
    ['b', 32, 168, 194], ['b', 33, 230, 190], [32, 'c', 166, 188], [33, 'c', 236, 186], [32, 37, 76, 194],
    ['c', 34, 160, 128], ['c', 35, 212, 148], ['c', 36, 244, 124], [36, 38, 330, 124],
    [34, 40, 156, 110], [35, 40, 228, 98], [36, 40, 250, 104],
  ],
  inhabitants: { owl: [38, 258] },
  // biome-ignore format: as above
  creatures: [
    ['rabbit', 28, 62, 356, 10], ['hedgehog', 29, 334, 356, 12], ['butterfly', 30, 70, 222, 22], ['squirrel', 31, 324, 249, 0],
    ['robin', 32, 88, 189, 0], ['bee', 33, 316, 176, 16], ['blue-butterfly', 34, 76, 96, 20], ['squirrel', 35, 174, 136, 0],
    ['robin', 36, 322, 119, 0], ['bee', 37, 34, 136, 14], ['butterfly', 38, 340, 66, 18], ['blue-butterfly', 39, 366, 190, 16],
    ['butterfly', 40, 240, 50, 26],
  ],
});

export const PLACES: readonly Place[] = [GARDEN, GLASSHOUSE, TREETOP];
