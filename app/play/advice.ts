import type { GameController, GameSnapshot } from '../game/control/game-controller.ts';
import { playMoves } from '../game/control/play-moves.ts';
import { type ChangeEvent, type GameEvent, isChange } from '../game/events.ts';
import type { Cell, Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import { BOARD_PX } from '../game/rules.ts';
import { type Trail, trailOf } from '../picture/trail.ts';
import { DeadEnds, type Situation } from '../solver/dead-ends.ts';
import type { GoalName } from '../solver/graph/goal.ts';
import { humanRoute } from '../solver/human-route.ts';
import { findRoute } from '../solver/search/find-route.ts';
import { Solver } from '../solver/solver.ts';
import type { TextId } from '../text/catalogue.ts';
import { type HintStep, nextStepOf } from './hint-step.ts';
import { cellOf, changesIn, footingOf, gameOfLeg, type PastChange, type Played } from './retrace.ts';

export interface Way {
  readonly kind: 'way';
  readonly goal: GoalName;
  readonly trail: Trail;
  /** Undefined if he will win without doing anything more. */
  readonly next: HintStep | undefined;
}

/** It is proven that no win is left. */
export interface Loss {
  readonly kind: 'loss';
  /** The message that says what lost it. */
  readonly blame: TextId;
  readonly cell: Cell;
  readonly changesSince: number;
  /** A tick at which he stood with a proven win ahead of him, as late as was found. Null if there is none. */
  readonly backTick: number | null;
}

/** `unknown`: no safe way was found, and no loss is proven. */
export type Advice = Way | Loss | { readonly kind: 'unknown' };

let kept: { readonly id: string; readonly deadEnds: DeadEnds } | undefined;

/** A level is asked about again and again while it is played, so its state graph is kept. */
function deadEndsOf(level: Level): DeadEnds {
  if (kept?.id !== levelIdOf(level)) kept = { id: levelIdOf(level), deadEnds: new DeadEnds(level) };
  return kept.deadEnds;
}

export function isLostAt(level: Level, moment: Situation): boolean {
  return deadEndsOf(level).isLost(moment);
}

/** A hint for the moment `now`, at the end of the leg. If the gems can no longer be had, a plain win will do. */
export function adviceFor(leg: Played, now: GameSnapshot, wanted: GoalName): Advice {
  const gameNow = (): GameController => {
    const game = gameOfLeg({ level: leg.level, seed: leg.seed, moves: [] });
    game.restore({ ...now, levelIndex: 0 });
    return game;
  };
  for (const goal of new Set<GoalName>([wanted, 'win'])) {
    const moves = humanRoute(leg.level, leg.seed, now, goal);
    if (moves) return { kind: 'way', goal, trail: trailOf(gameNow(), moves), next: nextStepOf(gameNow(), moves, goal) };
  }
  return lossIn(leg) ?? { kind: 'unknown' };
}

/** Plays the leg again, noting each cell in which he stood, to find the last from which he could still have won. */
function lossIn(leg: Played): Loss | undefined {
  const deadEnds = deadEndsOf(leg.level);
  let now = gameOfLeg(leg);
  const start = now.snapshot();
  let footholds = [start];
  const changes = changesIn(leg, (game) => {
    now = game;
    if (game.outcome === 'died') footholds = [];
    else if (footholds.length === 0 || footingOf(game) === 'in-cell') footholds.push(game.snapshot());
  });
  if (!deadEnds.isLost(now.stage)) return undefined;

  const firstLost = firstWhere(footholds, (moment) => deadEnds.isLost(moment));
  const lost = footholds[firstLost] ?? now.snapshot();
  const hopeful = footholds[firstLost - 1];
  const back = hopeful && lastWithWin(leg, footholds.slice(0, firstLost));
  if (!hopeful || !back) {
    // No win was found at any moment of this life. An earlier life may have used up a pickup that he needs.
    const blame = deadEnds.isLost(start) ? 'loss.start' : 'prompt.lost';
    return { kind: 'loss', blame, cell: cellOf(lost), changesSince: changes.length, backTick: null };
  }

  const later = changes.filter(({ tick }) => tick > hopeful.ticks);
  const blamed = later.find(({ tick }) => tick <= lost.ticks)?.event ?? doomedFloor(leg, lost, later);
  return {
    kind: 'loss',
    blame: blamed?.kind.blame ?? 'loss.way',
    cell: blamed?.cell ?? cellOf(hopeful),
    changesSince: later.filter(({ event }) => event !== blamed).length,
    backTick: back.ticks,
  };
}

/**
 * Not proven lost is not the same as winnable: enemies may be closing in, or a pickup may not be what he hopes. So this looks
 * for a real route, going back twice as far after each failure.
 */
function lastWithWin({ level, seed }: Played, moments: readonly GameSnapshot[]): GameSnapshot | undefined {
  for (let back = 1; ; back *= 2) {
    const from = moments[Math.max(moments.length - back, 0)];
    if (findRoute(new Solver(level, { from }).problem({ seed })).result === 'won') return from;
    if (back >= moments.length) return undefined;
  }
}

/** A floor that goes when he leaves it, such as a bridge, loses the level as soon as he steps on it. */
function doomedFloor(leg: Played, lost: GameSnapshot, later: readonly PastChange[]): ChangeEvent | undefined {
  const floorRow = cellOf(lost).row + 1;
  const floor = leg.level.grid[floorRow] ?? '';
  const isUnderHim = (event: GameEvent): event is ChangeEvent =>
    isChange(event) && event.cell.row === floorRow && floor[event.cell.column] === floor[cellOf(lost).column];
  const [made, game] = [later[0]?.event, gameOfLeg(leg)];
  const tried: GameEvent[] = [];
  game.subscribe({ update: (_, events) => tried.push(...events) });
  for (const command of ['left', 'right'] as const) {
    game.restore(lost);
    playMoves(game, [{ command, ticks: BOARD_PX }]);
  }
  return [...(made ? [made] : []), ...tried].find(isUnderHim);
}

/** A binary search, which works because a win that is gone never comes back. It gives the length if there is none. */
function firstWhere<Item>(items: readonly Item[], isSo: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isSo(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}
