import type { ChangeEvent } from '../game/control/events.ts';
import type { GameController, GameSnapshot } from '../game/control/game-controller.ts';
import { playMoves } from '../game/control/play-moves.ts';
import type { Move } from '../game/formats/moves.ts';
import type { Cell, Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import { CELL_PX } from '../game/rules.ts';
import { type Trail, trailOf } from '../picture/trail.ts';
import { DeadEnds, type Situation } from '../solver/dead-ends.ts';
import { humanRoute } from '../solver/human-route.ts';
import type { Goal } from '../solver/regions/quest.ts';
import { type Deed, deedsIn, footingOf, gameOfLeg, isDeed, type Played } from './retrace.ts';

export interface Way {
  readonly kind: 'way';
  readonly goal: Goal;
  readonly trail: Trail;
  /** The first thing that he changes on it, if any. */
  readonly next: ChangeEvent | undefined;
}

/** It is proven that no win is left. */
export interface Loss {
  readonly kind: 'loss';
  /** What lost it: a change, or only the way that he took. `start` is for a level that could never be won. */
  readonly cause: ChangeEvent['type'] | 'way-taken' | 'start';
  readonly cell: Cell;
  /** How many things he has changed since. */
  readonly deedsSince: number;
  /** The last tick at which he stood with a win still possible. */
  readonly backTick: number;
}

/** `unknown`: no safe way was found, and no loss is proven. */
export type Advice = Way | Loss | { readonly kind: 'unknown' };

let kept: { readonly id: string; readonly deadEnds: DeadEnds } | undefined;

/** A level is asked about again and again while it is played, so its chart is kept. */
function deadEndsOf(level: Level): DeadEnds {
  if (kept?.id !== levelIdOf(level)) kept = { id: levelIdOf(level), deadEnds: new DeadEnds(level) };
  return kept.deadEnds;
}

export function isLostAt(level: Level, moment: Situation): boolean {
  return deadEndsOf(level).isLost(moment);
}

/** From `now`, where the leg has brought him. If the gems can no longer be had, a plain win will do. */
export function adviceFor(leg: Played, now: GameSnapshot, wanted: Goal): Advice {
  for (const goal of new Set<Goal>([wanted, 'win'])) {
    const moves = humanRoute(leg.level, leg.seed, now, goal);
    if (moves) return wayAlong(leg, now, moves, goal);
  }
  return lossIn(leg) ?? { kind: 'unknown' };
}

function wayAlong({ level, seed }: Played, now: GameSnapshot, moves: readonly Move[], goal: Goal): Way {
  const scout = (): GameController => {
    const game = gameOfLeg({ level, seed, moves: [] });
    game.restore({ ...now, levelIndex: 0 });
    return game;
  };
  const [game, deeds] = [scout(), [] as ChangeEvent[]];
  game.subscribe({ update: (_, events) => deeds.push(...events.filter(isDeed)) });
  playMoves(game, moves);
  return { kind: 'way', goal, trail: trailOf(scout(), moves), next: deeds[0] };
}

export function lossIn(leg: Played): Loss | undefined {
  const deadEnds = deadEndsOf(leg.level);
  const first = gameOfLeg(leg);
  let [now, footholds] = [first, [first.snapshot()]];
  const deeds = deedsIn(leg, (game) => {
    now = game;
    if (game.outcome === 'died') footholds = [];
    else if (footholds.length === 0 || footingOf(game) === 'in-cell') footholds.push(game.snapshot());
  });
  if (!deadEnds.isLost(now.stage)) return undefined;

  const firstLost = firstWhere(footholds, (moment) => deadEnds.isLost(moment));
  const [hopeful, lost] = [footholds[firstLost - 1], footholds[firstLost] ?? now.snapshot()];
  if (!hopeful) return { kind: 'loss', cause: 'start', cell: cellOf(lost), deedsSince: deeds.length, backTick: 0 };
  const later = deeds.filter(({ tick }) => tick > hopeful.ticks);
  const blamed = later.find(({ tick }) => tick <= lost.ticks)?.event ?? doomedBridge(first, lost, later);
  const [cause, cell] = blamed ? [blamed.type, blamed.cell] : ['way-taken' as const, cellOf(hopeful)];
  return {
    kind: 'loss',
    cause,
    cell,
    deedsSince: Math.max(later.length - (blamed ? 1 : 0), 0),
    backTick: hopeful.ticks,
  };
}

/** A bridge is lost from the moment that he steps on it. */
function doomedBridge(
  game: GameController,
  moment: GameSnapshot,
  later: readonly Deed[],
): Pick<ChangeEvent, 'type' | 'cell'> | undefined {
  game.restore(moment);
  const { column, row } = cellOf(moment);
  const bridge = game.stage.terrain.standingBridgeUnder(column, row);
  return (
    bridge && (later[0]?.event.type === 'bridge-fell' ? later[0].event : { type: 'bridge-fell', cell: bridge.home })
  );
}

function cellOf({ hero: { x, y } }: GameSnapshot): Cell {
  return { column: Math.round(x / CELL_PX), row: Math.round(y / CELL_PX) };
}

/** By halving: a win that is gone never comes back. The length if there is none. */
function firstWhere<Item>(items: readonly Item[], isSo: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isSo(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}
