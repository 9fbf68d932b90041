import { GameController } from '../game/control/game-controller.ts';
import type { Range } from '../game/elements/enemy.ts';
import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { type Reach, reachOf } from '../solver/dead-ends.ts';
import { humanRoute } from '../solver/human-route.ts';

/** All that the editor can draw over a level. */
export interface Survey extends Reach {
  /** A winning route on seed 1, or null if there is none. */
  readonly moves: readonly Move[] | null;
  readonly ranges: readonly Range[];
}

export function surveyLevel(level: Level, isBeatable: boolean): Survey {
  const game = GameController.forLevel(level);
  const ranges = game.stage.enemies.flatMap(({ range }) => range ?? []);
  return {
    ...reachOf(level),
    ranges,
    moves: isBeatable ? humanRoute(level, 1) : null,
  };
}
