import { GameController, type GameSnapshot } from '../app/game/control/game-controller.ts';
import type { Level } from '../app/game/level.ts';
import { TIME_BONUS_TICKS } from '../app/game/rules.ts';

const COMMANDS = ['none', 'left', 'right', 'up', 'down'] as const;

export interface PlainOptions {
  readonly horizonTicks?: number;
  readonly from?: GameSnapshot;
  /** A further test that every moment of a route must pass. */
  readonly allows?: (game: GameController) => boolean;
}

/**
 * The ticks of the fastest win, or null: breadth-first through copies of the real game, sharing nothing with
 * the solver. It is what the solver is tested and timed against.
 */
export function plainSearch(level: Level, seed = 1, options: PlainOptions = {}): number | null {
  const { horizonTicks = TIME_BONUS_TICKS, from, allows } = options;
  const game = GameController.forLevel(level, seed);
  let frontier = [from ?? game.snapshot()];
  for (let tick = 1; tick <= horizonTicks && frontier.length > 0; tick++) {
    const next = new Map<string, GameSnapshot>();
    for (const snapshot of frontier) {
      for (const command of COMMANDS) {
        game.restore(snapshot);
        game.step(command);
        if (game.outcome === 'died' || (allows && !allows(game))) continue;
        if (game.outcome === 'won') return tick;
        const name = nameOf(game);
        if (!next.has(name)) next.set(name, game.snapshot());
      }
    }
    frontier = [...next.values()];
  }
  return null;
}

function nameOf({ stage: { hero, enemyTicks, pickups } }: GameController): string {
  const taken = pickups.map((pickup) => Number(pickup.taken)).join('');
  return `${hero.x} ${hero.y} ${hero.hasKey} ${hero.effect} ${hero.effectTicksLeft} ${enemyTicks} ${taken}`;
}
