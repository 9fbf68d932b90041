import type { Point } from '../../game/geometry.ts';

/** Something to walk along, from one named waypoint to another. */
export interface Way {
  readonly from: string;
  readonly to: string;
  /** Its corners, with both ends. */
  readonly line: readonly Point[];
  readonly isLadder?: boolean;
}

/** A point on a way. They are about two pixels apart. */
export interface Footstep extends Point {
  readonly isOnLadder: boolean;
  readonly neighbours: Footstep[];
}

const STEP_PX = 2;

export function distanceBetween(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** Evenly spaced points along a line, with both ends. */
export function pointsAlong(line: readonly Point[], spacingPx: number): Point[] {
  const points = line.slice(0, 1);
  for (const [index, to] of line.entries()) {
    const from = line[index - 1] ?? to;
    const count = Math.round(distanceBetween(from, to) / spacingPx);
    for (let step = 1; step <= count; step++) {
      points.push({ x: from.x + ((to.x - from.x) * step) / count, y: from.y + ((to.y - from.y) * step) / count });
    }
  }
  return points;
}

/** The footstep at each waypoint, joined to the others along the ways. */
export function networkOf(waypoints: Readonly<Record<string, Point>>, ways: readonly Way[]): Map<string, Footstep> {
  const footstep = (at: Point, isOnLadder = false): Footstep => ({ ...at, isOnLadder, neighbours: [] });
  const network = new Map(Object.entries(waypoints).map(([id, at]) => [id, footstep(at)]));
  for (const { from, to, line, isLadder } of ways) {
    const between = pointsAlong(line, STEP_PX).slice(1, -1);
    const chain = [network.get(from), ...between.map((at) => footstep(at, isLadder)), network.get(to)];
    for (const [index, step] of chain.entries()) {
      const before = chain[index - 1];
      if (!step || !before) continue;
      step.neighbours.push(before);
      before.neighbours.push(step);
    }
  }
  return network;
}

/** The shortest way, by breadth-first search: the goal first, and without the start. Undefined if there is none. */
export function routeBetween(start: Footstep, goal: Footstep, barred?: ReadonlySet<Footstep>): Footstep[] | undefined {
  const cameFrom = new Map<Footstep, Footstep>([[start, start]]);
  for (const step of cameFrom.keys()) {
    if (step === goal) break;
    for (const next of step.neighbours) if (!cameFrom.has(next) && !barred?.has(next)) cameFrom.set(next, step);
  }
  if (!cameFrom.has(goal)) return undefined;
  const route: Footstep[] = [];
  for (let step = goal; step !== start; step = cameFrom.get(step) as Footstep) route.push(step);
  return route;
}
