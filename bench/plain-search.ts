import { GameController, type GameSnapshot } from '../app/game/control/game-controller.ts';
import { type GameEvent, isCountedChange } from '../app/game/events.ts';
import type { IdeaId } from '../app/game/ideas/table.ts';
import { bitsOfIdeas, ideasInStep } from '../app/game/ideas/watch.ts';
import { type Level, SYMBOLS } from '../app/game/level.ts';
import { CELL_PX, TIME_BONUS_TICKS } from '../app/game/rules.ts';

const COMMANDS = ['none', 'left', 'right', 'up', 'down'] as const;

export interface PlainOptions {
  readonly horizonTicks?: number;
  readonly from?: GameSnapshot;
  readonly needsGems?: boolean;
  /** A further test that every moment of a route must pass. */
  readonly allows?: (game: GameController, events: readonly GameEvent[]) => boolean;
}

/**
 * The ticks of the fastest win, or null: breadth-first through copies of the real game, sharing nothing with
 * the solver. It is what the solver is tested and timed against.
 */
export function plainSearch(level: Level, seed = 1, options: PlainOptions = {}): number | null {
  const { horizonTicks = TIME_BONUS_TICKS, from, needsGems, allows } = options;
  const game = GameController.forLevel(level, seed);
  let events: readonly GameEvent[] = [];
  if (allows) game.subscribe({ update: (_, happened) => (events = happened) });
  let frontier = [from ?? game.snapshot()];
  for (let tick = 1; tick <= horizonTicks && frontier.length > 0; tick++) {
    const next = new Map<string, GameSnapshot>();
    for (const snapshot of frontier) {
      for (const command of COMMANDS) {
        game.restore(snapshot);
        game.step(command);
        if (game.outcome === 'died' || (allows && !allows(game, events))) continue;
        if (isWin(game, needsGems)) return tick;
        const name = nameOf(game, needsGems);
        if (game.outcome === 'playing' && !next.has(name)) next.set(name, game.snapshot());
      }
    }
    frontier = [...next.values()];
  }
  return null;
}

export interface PlainChangesOptions {
  readonly isFair?: boolean;
  readonly needsGems?: boolean;
  /** An idea that must not happen. */
  readonly without?: IdeaId;
}

/** The fewest changes of a win with no pickup and no moving enemy, or null. A fair one changes keys only in a cell. */
export function plainChanges(level: Level, { isFair, needsGems, without }: PlainChangesOptions = {}): number | null {
  const grid = level.grid.map((row) => row.replaceAll(SYMBOLS.pickup, SYMBOLS.air));
  let ideas = 0;
  const game = new GameController({
    levels: [{ ...level, grid }],
    seedFor: () => 1,
    assistsFor: () => ['harmless'],
    watchSteps:
      without &&
      ((step) => {
        ideas |= ideasInStep(grid, step);
      }),
  });
  let changeCount = 0;
  game.subscribe({ update: (_, events) => (changeCount = events.filter(isCountedChange).length) });
  const seen = new Set<string>();
  /** By the changes made so far: the moments, each with the keys that he may hold next. */
  const waiting: [GameSnapshot, readonly (typeof COMMANDS)[number][]][][] = [[[game.snapshot(), COMMANDS]]];
  for (const [count, moments = []] of waiting.entries()) {
    for (const [snapshot, commands] of moments) {
      game.restore(snapshot);
      if (isWin(game, needsGems)) return count;
      const name = `${nameOf(game, needsGems)} ${commands}`;
      if (game.outcome !== 'playing' || seen.has(name)) continue;
      seen.add(name);
      for (const command of commands) {
        game.restore(snapshot);
        ideas = 0;
        game.step(command);
        if (without && ideas & bitsOfIdeas([without])) continue;
        const { x, y } = game.stage.hero;
        const isBound = isFair && (x % CELL_PX !== 0 || y % CELL_PX !== 0);
        const later = waiting[count + changeCount] ?? [];
        waiting[count + changeCount] = later;
        // The moving enemies are harmless, so their clock makes no difference.
        later.push([{ ...game.snapshot(), enemyTicks: 0 }, isBound ? [command] : COMMANDS]);
      }
    }
  }
  return null;
}

function isWin({ outcome, stage }: GameController, needsGems = false): boolean {
  return outcome === 'won' && (!needsGems || stage.gemsHeld === stage.gems.length);
}

/** It spells out every field of `Changes` for itself, so that it cannot share a mistake with the solver's key. */
function nameOf({ stage: { hero, enemyTicks, pickups, changes, level } }: GameController, needsGems = false): string {
  const taken = pickups.map((pickup) => Number(pickup.taken)).join('');
  const keys = level.keys === 'all' ? changes.keys : BigInt(hero.hasKey);
  const changed = Object.values({ ...changes, keys, gems: needsGems ? changes.gems : 0n }).join(' ');
  return `${hero.x} ${hero.y} ${hero.effect} ${hero.effectTicksLeft} ${enemyTicks} ${taken} ${changed}`;
}
