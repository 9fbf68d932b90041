import type { Direction } from '../../game/command.ts';
import { type Point, STEPS } from '../../game/geometry.ts';
import type { Pack, PackLevel } from '../../game/pack.ts';
import { nodesByNumber } from '../../game/pack-paths.ts';
import { CELL_PX } from '../../game/rules.ts';
import type { Chapter } from '../../game/worlds.ts';
import { byChapter } from '../tallies.ts';
import { isOpen, type LevelStanding } from '../unlocking.ts';
import { islandsFor, LONGEST_SPINE } from './islands.ts';
import { distanceBetween, type Way } from './network.ts';
import { type Inhabitant, PLACES, type Place } from './places.ts';

/** A world with branches stays on one page up to this many levels. */
const FULLEST_PAGE = 18;

export interface MapPage {
  readonly chapter: Chapter;
  /** Hidden ones too. */
  readonly levels: readonly LevelStanding[];
  /** Undefined for a page of islands. */
  readonly place: Place | undefined;
}

/** Something on a page that can be pointed at. `id` names its waypoint, and `centre` is the middle of its picture. */
export type Spot = { readonly id: string; readonly centre: Point } & (
  | { readonly kind: 'level' | 'oddity'; readonly entry: LevelStanding }
  | { readonly kind: 'inhabitant'; readonly name: Inhabitant }
  | { readonly kind: 'gate'; readonly to: MapPage }
);

/** A page as it is now. */
export interface Layout extends MapPage {
  readonly waypoints: Readonly<Record<string, Point>>;
  /** Those that are in sight. */
  readonly ways: readonly Way[];
  readonly spots: readonly Spot[];
}

/** The drawn place for a world of The Sleeping Garden, or of a copy whose rooms and paths are still those in the picture. */
export function placeOf(
  { story, graph }: Pack,
  { chapter, levels }: { chapter: Chapter; levels: readonly PackLevel[] },
): Place | undefined {
  const place = story === 'garden' && graph ? PLACES.find(({ name }) => name === chapter.world) : undefined;
  if (!place) return undefined;
  const rooms = Object.keys(place.waypoints).filter(Number);
  if (levels.map(({ number }) => number).join() !== rooms.join()) return undefined;
  const [nodes, spots] = [nodesByNumber(graph), rooms.map((id) => ({ id }))];
  const isAsDrawn = ({ number }: PackLevel): boolean => {
    const { role, after = [] } = nodes.get(number) ?? {};
    const beside = spotsBeside({ ways: place.ways, spots }, `${number}`).map(({ id }) => id);
    const hasWays = after.map(String).every((id) => beside.includes(id) || !rooms.includes(id));
    return hasWays && (role === 'secret') === (number === place.secretRoom);
  };
  return levels.every(isAsDrawn) ? place : undefined;
}

export function pagesOf(pack: Pack, standings: readonly LevelStanding[]): MapPage[] {
  const pages = byChapter(standings).flatMap(({ chapter, levels }): MapPage[] => {
    const place = placeOf(pack, { chapter, levels });
    const fits = levels.length <= FULLEST_PAGE && levels.filter(({ role }) => role === 'main').length <= LONGEST_SPINE;
    if (place || fits) return [{ chapter, levels, place }];
    return Array.from({ length: Math.ceil(levels.length / LONGEST_SPINE) }, (_, page) => ({
      chapter,
      place,
      levels: levels.slice(page * LONGEST_SPINE, (page + 1) * LONGEST_SPINE),
    }));
  });
  return pages.filter(({ levels }) => levels.some(({ secrecy }) => secrecy !== 'hidden'));
}

export function spotIdOf({ place }: MapPage, { number, fileName }: Pick<LevelStanding, 'number' | 'fileName'>): string {
  return place ? `${number}` : fileName;
}

export function layoutOf(pack: Pack, pages: readonly MapPage[], index: number): Layout {
  const page = pages[index] as MapPage;
  const { place, levels } = page;
  const { waypoints, ways } = place ?? islandsFor(levels, nodesByNumber(pack.graph));
  const above = ({ x, y }: Point, leftPx = 0): Point => ({ x: x - leftPx, y: y - CELL_PX / 2 });
  const gate = (id: string, to: MapPage | undefined): Spot[] => {
    const at = waypoints[id];
    return place && at && to ? [{ kind: 'gate', id, centre: above(at), to }] : [];
  };
  const levelSpots = levels.flatMap((entry): Spot[] => {
    const id = spotIdOf(page, entry);
    const centre = place ? above(waypoints[id] as Point) : above(waypoints[id] as Point, CELL_PX / 2);
    return entry.secrecy === 'hidden' ? [] : [{ kind: entry.secrecy ? 'oddity' : 'level', id, centre, entry }];
  });
  const inhabitants = Object.entries(place?.inhabitants ?? {}).map(
    ([id, at]): Spot => ({ kind: 'inhabitant', id, centre: above(at), name: id as Inhabitant }),
  );
  // Ricky can stroll up to an oddity in a drawn place, but there is no bridge to one among islands.
  const isUnseen = ({ secrecy }: LevelStanding): boolean => (place ? secrecy === 'hidden' : secrecy !== undefined);
  const unseen = new Set(levels.filter(isUnseen).map((entry) => spotIdOf(page, entry)));
  return {
    ...page,
    waypoints,
    ways: ways.filter(({ from, to }) => !unseen.has(from) && !unseen.has(to)),
    spots: [...gate('back', pages[index - 1]), ...levelSpots, ...inhabitants, ...gate('on', pages[index + 1])],
  };
}

export function isReached({ levels }: MapPage): boolean {
  return levels.some(isOpen);
}

/** The waypoints that he cannot go to or through. */
export function barredIn(layout: Layout): string[] {
  const isBarred = (spot: Spot): boolean =>
    spot.kind === 'gate'
      ? !isReached(spot.to)
      : 'entry' in spot && !isOpen(spot.entry) && !(layout.place && spot.kind === 'oddity');
  return layout.spots.filter(isBarred).map(({ id }) => id);
}

/** The spots that a way leads to from this one, without passing another. */
export function spotsBeside<Stop extends { readonly id: string }>(
  { ways, spots }: { ways: readonly Way[]; spots: readonly Stop[] },
  id: string,
): Stop[] {
  const reached = new Set([id]);
  for (const each of reached) {
    if (each !== id && spots.some((spot) => spot.id === each)) continue;
    for (const { from, to } of ways) if (from === each || to === each) reached.add(from).add(to);
  }
  return spots.filter((spot) => spot.id !== id && reached.has(spot.id));
}

/** The cosine of the widest angle at which a spot still counts as lying in a direction. */
const LEAST_ALIGNMENT = 0.5;

/** Where an arrow leads: to the nearest spot that lies that way, with a liking for those that a way leads to. */
export function spotToward(layout: Layout, from: Spot, direction: Direction): Spot | undefined {
  const [across, down] = STEPS[direction];
  const beside = spotsBeside(layout, from.id);
  const costOf = (spot: Spot): number => {
    const distance = distanceBetween(from.centre, spot.centre);
    const alignment = ((spot.centre.x - from.centre.x) * across + (spot.centre.y - from.centre.y) * down) / distance;
    return alignment >= LEAST_ALIGNMENT ? (distance / alignment ** 2) * (beside.includes(spot) ? 1 : 2) : Infinity;
  };
  return layout.spots.filter((spot) => costOf(spot) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0];
}
