import type { Point } from '../../game/geometry.ts';
import type { Sprite } from '../../picture/sprite.ts';
import { islandScenery, islandSprites } from './island-sprites.ts';
import { type Footstep, networkOf, routeBetween } from './network.ts';
import { barredIn, type Layout, type Spot } from './pages.ts';
import { Party } from './party.ts';
import { creatureSprite, fireflySprites, petalSprites, placeSprites, secretWaySprites } from './place-sprites.ts';
import type { Piece } from './waking.ts';

const WAKING_TICKS = 80;
/** He watches for this long before he walks on, unless he is sent somewhere. */
const CHEER_TICKS = 60;
const SPARKS = 10;

export interface Arrival {
  /** The waypoint that he is standing on, or undefined if he has not got as far as this page. */
  readonly start: string | undefined;
  /** The spots that he is to see change: those that he has won, or just found, since he last saw the page. */
  readonly fresh: readonly string[];
  readonly hasEnded: boolean;
}

/** One page of the map over time: who walks where, and what is waking. It knows no screen. */
export class MapScene {
  readonly scenery: readonly Sprite[];
  private readonly network: Map<string, Footstep>;
  private readonly barred: Set<Footstep>;
  private readonly party: Party | undefined;
  private goal: string | undefined;
  private waitingGoal: string | undefined;
  private ticks = 0;

  constructor(
    readonly layout: Layout,
    private readonly arrival: Arrival,
  ) {
    const { place, waypoints, ways } = layout;
    this.scenery = place ? secretWaySprites(layout, place) : islandScenery(layout);
    this.network = networkOf(waypoints, ways);
    this.barred = new Set(barredIn(layout).flatMap((id) => this.network.get(id) ?? []));
    const start = this.network.get(arrival.start ?? '');
    this.party = start && new Party(start, place !== undefined);
    this.goal = arrival.start;
  }

  /** The waypoint that he is at, or on his way to. */
  get whereabouts(): string | undefined {
    return this.goal;
  }

  get isWalking(): boolean {
    return this.party?.isWalking ?? false;
  }

  /** He stays where he is if it is locked, or if all ways to it are. A level that is open he always gets to. */
  sendTo(id: string): void {
    const [from, goal] = [this.network.get(this.goal ?? ''), this.network.get(id)];
    if (!from || !goal || this.barred.has(goal)) return;
    const isLevel = this.layout.spots.some((spot) => spot.id === id && spot.kind === 'level');
    if (!isLevel && !routeBetween(from, goal, this.barred)) return;
    this.goal = id;
    this.waitingGoal = this.ticks === 0 && this.isCheering ? id : undefined;
    if (!this.waitingGoal) this.party?.headFor(goal, this.barred);
  }

  tick(): void {
    this.ticks++;
    if (this.waitingGoal && !this.isCheering) this.sendTo(this.waitingGoal);
    this.party?.tick();
  }

  /** Skips to where everything has come to rest, for a player who wants no motion. */
  settle(): void {
    this.ticks = Math.max(this.ticks, WAKING_TICKS);
    if (this.waitingGoal) this.sendTo(this.waitingGoal);
    this.party?.arrive();
  }

  /** A secret has no piece until it is solved, or the dark would give it away. */
  get pieces(): Piece[] {
    return this.layout.spots.flatMap((spot) =>
      spot.kind === 'level' && (spot.entry.role !== 'secret' || spot.entry.standing === 'won')
        ? { at: spot.centre, awake: this.awakeOf(spot) }
        : [],
    );
  }

  /** How far the great tree's blossom has opened, on a page that shows the tree: from 0 to 1. */
  get blossom(): number {
    const finale = this.layout.spots.findLast((spot) => spot.kind === 'level' && spot.entry.role === 'main');
    const name = this.arrival.hasEnded && this.layout.place?.name;
    return name === 'treetop' && finale ? this.awakeOf(finale) : Number(name === 'garden');
  }

  /** All that moves, back to front. */
  sprites(): Sprite[] {
    const { layout, ticks, arrival } = this;
    const { place, spots } = layout;
    const party = this.party?.sprites(ticks, this.isCheering) ?? [];
    const sparks = spots.flatMap(({ id, centre }) => (arrival.fresh.includes(id) ? this.sparksAround(centre) : []));
    if (!place)
      return [...spots.flatMap((spot) => islandSprites(spot, this.awakeOf(spot) > 0.2, ticks)), ...party, ...sparks];

    const { pieces } = this;
    const stirred = Math.max(0, ...pieces.map(({ awake }) => awake));
    const woken = spots.filter((spot) => this.awakeOf(spot) > 0.7).map(({ id }) => Number(id));
    return [
      ...spots.flatMap((spot) =>
        placeSprites(place, spot, spot.kind === 'level' ? this.awakeOf(spot) : stirred, ticks),
      ),
      ...place.creatures.flatMap((creature) => (woken.includes(creature.room) ? creatureSprite(creature, ticks) : [])),
      ...party,
      ...pieces.flatMap(({ at, awake }) => (awake === 0 ? fireflySprites(at, ticks) : [])),
      ...(arrival.hasEnded ? petalSprites(ticks) : []),
      ...sparks,
    ];
  }

  private get isCheering(): boolean {
    return this.arrival.fresh.length > 0 && this.ticks < CHEER_TICKS;
  }

  private awakeOf(spot: Spot): number {
    if (spot.kind !== 'level' || spot.entry.standing !== 'won') return 0;
    return this.arrival.fresh.includes(spot.id) ? Math.min(this.ticks / WAKING_TICKS, 1) : 1;
  }

  private sparksAround({ x, y }: Point): Sprite[] {
    const part = this.ticks / CHEER_TICKS;
    const reach = 10 + 36 * (1 - (1 - part) ** 2);
    return Array.from({ length: part < 1 ? SPARKS : 0 }, (_, spark) => ({
      picture: `particles/sparkle-${Math.floor(part * 4) + 1}`,
      x: Math.round(x - 10 + reach * Math.cos((spark * 2 * Math.PI) / SPARKS)),
      y: Math.round(y - 10 + 0.7 * reach * Math.sin((spark * 2 * Math.PI) / SPARKS)),
    }));
  }
}
