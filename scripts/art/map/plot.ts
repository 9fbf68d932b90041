import { pointsAlong, type Way } from '../../../app/play/map/network.ts';
import type { Place } from '../../../app/play/map/places.ts';
import { PALETTE as P } from '../palette.ts';
import type { Colour, Picture } from '../picture.ts';
import { dice } from '../worlds/chance.ts';
import { mix } from '../worlds/colour.ts';
import { type Brush, Canvas, type Point, wash } from '../worlds/paint.ts';

const MOONLIGHT = [
  P.ink,
  mix(P.blue0, P.ink, 0.35),
  mix(P.blue0, P.teal0, 0.4),
  mix(P.blue1, P.slate2, 0.6),
  mix(P.slate3, P.blue2, 0.3),
];

/** One painting of a place. Whatever stands up in it is painted from the back to the front. */
export class Plot {
  readonly canvas = new Canvas();
  /** The ways that anybody can see, which leaves out the one to the secret room. */
  readonly ways: readonly Way[];
  private readonly standing: [foot: number, paint: () => void][] = [];
  private readonly taken: [x: number, y: number, radius: number][];

  constructor(
    readonly place: Place,
    readonly isAwake: boolean,
  ) {
    this.ways = place.ways.filter(({ to }) => to !== `${place.secretRoom}`);
    const figures = [...this.rooms, ...Object.values(place.inhabitants).map(({ x, y }): Point => [x, y])];
    this.taken = [
      ...place.ways.flatMap((way) => stepsOf(way, 4).map(([x, y]): [number, number, number] => [x, y, 7])),
      ...figures.map(([x, y]): [number, number, number] => [x + 2, y - 5, 19]),
      ...place.creatures.flatMap(({ species, home }): [number, number, number][] =>
        ['rabbit', 'hedgehog'].includes(species) ? [[home.x, home.y - 3, 12]] : [],
      ),
    ];
  }

  /** Where the rooms' arches stand, the secret one too. */
  get rooms(): Point[] {
    return Object.entries(this.place.waypoints).flatMap(([id, { x, y }]): Point[] => (Number(id) ? [[x, y]] : []));
  }

  get openRooms(): Point[] {
    const [secretX, secretY] = this.at(this.place.secretRoom);
    return this.rooms.filter(([x, y]) => x !== secretX || y !== secretY);
  }

  at(waypoint: string | number): Point {
    const { x = 0, y = 0 } = this.place.waypoints[waypoint] ?? {};
    return [x, y];
  }

  /** How far a point is from whatever has to stay in sight. */
  clearance([x, y]: Point): number {
    return this.taken.reduce(
      (least, [tx, ty, radius]) => Math.min(least, Math.hypot(x - tx, y - ty) - radius),
      Infinity,
    );
  }

  reserve([x, y]: Point, radiusX: number, radiusY = radiusX): void {
    for (let across = radiusY - radiusX; across <= radiusX - radiusY; across += 4)
      this.taken.push([x + across, y, radiusY]);
  }

  stand(foot: number, paint: () => void): void {
    this.standing.push([foot, paint]);
  }

  /** Tries `tries` random points in a band of the picture, and gives each that has the room to `plant`. */
  scatter(
    seed: number,
    tries: number,
    [top, bottom]: Point,
    room: number,
    plant: (at: Point, pick: number) => void,
  ): void {
    const roll = dice(seed);
    for (let count = 0; count < tries; count++) {
      const [at, pick]: [Point, number] = [
        [Math.round(roll(0, 400)), Math.round(roll(top, bottom))],
        Math.floor(roll(0, 840)),
      ];
      if (this.clearance(at) < room) continue;
      this.reserve(at, room * 0.7);
      this.stand(at[1], () => plant(at, pick));
    }
  }

  /** A coat of paint along every way, with a round patch at each room. */
  coatWays(radius: number, brush: Brush, lowerPx = 0): void {
    for (const way of this.ways) {
      for (const [x, y] of stepsOf(way, 1)) this.canvas.oval(x, y + lowerPx - 1, radius, radius * 0.8, brush);
    }
    for (const [x, y] of this.openRooms) this.canvas.oval(x, y + lowerPx - 1, radius + 9, radius + 1, brush);
  }

  /** Paints what stands, puts it all in front of the sky, and adds the light: a pool round each lamp, or the moon's. */
  finish(sky: Canvas, night = 0.8): Picture {
    for (const [, paint] of this.standing.splice(0).sort(([a], [b]) => a - b)) paint();
    if (!this.isAwake) return sky.stamp(this.canvas.map((colour) => colour && mix(colour, byMoonlight(colour), night)));
    sky.stamp(this.canvas);
    for (const [x, y] of this.openRooms) sky.glow(x + 20, y - 17, 22, P.gold3, 0.34, 3);
    return sky;
  }
}

export function stepsOf({ line }: Way, spacingPx: number): Point[] {
  return pointsAlong(line, 1)
    .filter((_, index) => index % spacingPx === 0)
    .map(({ x, y }) => [x, y]);
}

export function shadow(canvas: Canvas, [x, y]: Point, radius: number): void {
  canvas.oval(x + radius * 0.2, y, radius, Math.max(2, radius * 0.38), wash(P.green0, 0.45));
}

function byMoonlight(colour: Colour): Colour {
  const light = (0.3 * (colour >> 16) + 0.55 * ((colour >> 8) & 255) + 0.15 * (colour & 255)) / 255;
  const place = light * (MOONLIGHT.length - 1);
  return mix(MOONLIGHT[Math.floor(place)] ?? 0, MOONLIGHT[Math.ceil(place)] ?? 0, place % 1);
}
