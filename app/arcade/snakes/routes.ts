import type { Point, Size } from '../../game/geometry.ts';
import { along, alongCurve, type Curve, distanceBetween, LADDER_PAINTS, SNAKE_SKINS } from './figures.ts';
import type { Layout } from './layout.ts';
import { Passage } from './squares.ts';

/*
 * The seed decides which squares a snake or ladder joins, and many share a line. So each is shifted within its two
 * squares and bowed, until it lies on the others as little as it can, and is coloured unlike those that it still meets.
 */

/** Board pixels to a pixel of snake or ladder. Past this the squares would be buried, and the longest are cut short. */
const ROOM_PER_LENGTH = 48;
const STUB_PX = 30;
const SHIFTS_PX = [0, -9, 9];
/** Of its length. */
const BOWS = [0, -0.08, 0.08, -0.16, 0.16, -0.24, 0.24];
const CELL_PX = 4;
const STRIDE_PX = 8;
/** Two middles that are nearer than this touch. */
const CLEARANCE_PX = 17;
const EDGE_PX = 12;
/** In cells that lie on another figure. A straight one is best where it meets nothing. */
const COSTS = { shiftPx: 0.05, bow: 16, offBoard: 10, otherKind: 0.4 };
/** In the second, each makes way for those that came after it too. A crowded board gains too little by it. */
const ROUNDS = 2;
const MOST_RECONSIDERED = 30;

export interface Route {
  readonly passage: Passage;
  /** The way that a pawn goes. */
  readonly curve: Curve;
  /** All of that, or its start. */
  readonly drawn: Curve;
  /** An index into the skins or the paints. */
  readonly colour: number;
}

export interface Surface extends Size {
  readonly layout: Layout;
  middleOf(number: number): Point;
}

/** Shortest first. */
export function routesOn(surface: Surface): Route[] {
  const straight = surface.layout.squares
    .filter((square) => square instanceof Passage)
    .map((passage) => {
      const curve = { start: surface.middleOf(passage.number), end: surface.middleOf(passage.to), bowPx: 0 };
      return { passage, curve, length: distanceBetween(curve.start, curve.end) };
    })
    .sort((a, b) => a.length - b.length);

  const crowd = new Crowd(surface);
  const routes = new Map<Passage, Route>();
  for (let round = 0; round < (straight.length > MOST_RECONSIDERED ? 1 : ROUNDS); round++) {
    let room = (surface.width * surface.height) / ROOM_PER_LENGTH;
    for (const { passage, curve, length } of straight) {
      room -= length;
      crowd.remove(routes.get(passage));
      const stub = { ...curve, end: along(curve.start, curve.end, STUB_PX / length) };
      const drawn = room < 0 ? stub : clearest(curve, passage, crowd);
      const route = {
        passage,
        curve: room < 0 ? curve : drawn,
        drawn,
        colour: colourFor(drawn, passage, crowd, routes),
      };
      routes.set(passage, route);
      crowd.add(route);
    }
  }
  return [...routes.values()];
}

function clearest({ start, end }: Curve, { kind }: Passage, crowd: Crowd): Curve {
  const length = distanceBetween(start, end);
  const gaps = Math.ceil(length / STRIDE_PX);
  // A snake's head marks its square, and stays in the middle.
  const startShifts = kind === 'snake' ? [0] : SHIFTS_PX;
  let best = { curve: { start, end, bowPx: 0 }, cost: Number.POSITIVE_INFINITY };
  for (const bow of BOWS) {
    for (const first of startShifts) {
      for (const last of SHIFTS_PX) {
        let cost = Math.abs(bow) * COSTS.bow + (Math.abs(first) + Math.abs(last)) * COSTS.shiftPx;
        const curve = { start: along(start, end, 0, first), end: along(start, end, 1, last), bowPx: bow * length };
        for (let gap = 0; gap <= gaps && cost < best.cost; gap++)
          cost += crowd.costAt(alongCurve(curve, gap / gaps), kind);
        if (cost < best.cost) best = { curve, cost };
      }
    }
  }
  return best.curve;
}

/** The one that it meets least, and of those the rarest. */
function colourFor(curve: Curve, passage: Passage, crowd: Crowd, routes: ReadonlyMap<Passage, Route>): number {
  const isRival = (route: Route): boolean => route.passage.kind === passage.kind && route.passage !== passage;
  const met = pointsOn(curve).flatMap((point) => crowd.at(point).filter(isRival));
  const all = [...routes.values()].filter(isRival);
  const costs = (passage.kind === 'snake' ? SNAKE_SKINS : LADDER_PAINTS).map((_, colour) => {
    const count = (among: readonly Route[]): number => among.filter((route) => route.colour === colour).length;
    return count(met) * routes.size + count(all);
  });
  return costs.indexOf(Math.min(...costs));
}

export function pointsOn(curve: Curve): Point[] {
  const gaps = Math.ceil(distanceBetween(curve.start, curve.end) / STRIDE_PX);
  const points: Point[] = [];
  for (let gap = 0; gap <= gaps; gap++) points.push(alongCurve(curve, gap / gaps));
  return points;
}

/** Which routes lie near each spot of the board. */
class Crowd {
  private readonly cells: (readonly Route[])[];

  constructor(private readonly size: Size) {
    this.cells = new Array(this.indexOf(size.width, size.height + CLEARANCE_PX)).fill([]);
  }

  at({ x, y }: Point): readonly Route[] {
    return this.cells[this.indexOf(x, y)] ?? [];
  }

  costAt(point: Point, kind: Passage['kind']): number {
    const { x, y } = point;
    if (Math.min(x, y, this.size.width - x, this.size.height - y) < EDGE_PX) return COSTS.offBoard;
    return this.at(point).reduce((sum, { passage }) => sum + (passage.kind === kind ? 1 : COSTS.otherKind), 0);
  }

  add(route: Route): void {
    for (const index of this.near(route)) this.cells[index] = [...(this.cells[index] ?? []), route];
  }

  remove(route: Route | undefined): void {
    for (const index of route ? this.near(route) : []) {
      this.cells[index] = this.cells[index]?.filter((each) => each !== route) ?? [];
    }
  }

  private near({ drawn }: Route): Set<number> {
    const indexes = new Set<number>();
    const reach = CLEARANCE_PX - (CLEARANCE_PX % CELL_PX);
    for (const { x, y } of pointsOn(drawn)) {
      for (let down = -reach; down <= reach; down += CELL_PX) {
        for (let across = -reach; across <= reach; across += CELL_PX) {
          if (across ** 2 + down ** 2 < CLEARANCE_PX ** 2) indexes.add(this.indexOf(x + across, y + down));
        }
      }
    }
    return indexes;
  }

  private indexOf(x: number, y: number): number {
    return Math.floor(y / CELL_PX) * Math.ceil(this.size.width / CELL_PX) + Math.floor(x / CELL_PX);
  }
}
