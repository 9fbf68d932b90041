import { GameController } from '../game/control/game-controller.ts';
import { Walker } from '../game/elements/walker.ts';
import type { Level } from '../game/level.ts';
import { BOARD_PX, CELL_PX } from '../game/rules.ts';
import type { Stage } from '../game/stage.ts';
import { type Trail, trailOf } from '../picture/trail.ts';
import { type Reach, reachOf } from '../solver/dead-ends.ts';
import { humanRoute } from '../solver/human-route.ts';

/** A stretch of one row, in pixels. */
export interface Span {
  readonly left: number;
  readonly right: number;
  readonly top: number;
}

/** All that the editor can draw over a level. */
export interface Survey extends Reach {
  readonly route: Trail;
  readonly beats: readonly Span[];
  readonly linesOfFire: readonly Span[];
}

export function surveyLevel(level: Level, isBeatable: boolean): Survey {
  const game = GameController.forLevel(level);
  const threats = threatsIn(game.stage);
  return { ...reachOf(level), ...threats, route: trailOf(game, (isBeatable && humanRoute(level, 1)) || []) };
}

function threatsIn({ enemies, shooters }: Stage): Pick<Survey, 'beats' | 'linesOfFire'> {
  const walkers = enemies.filter((enemy) => enemy instanceof Walker);
  return {
    beats: walkers.map(({ leftX, beatPx, y }) => ({ left: leftX, right: leftX + beatPx + CELL_PX, top: y })),
    linesOfFire: shooters
      .filter(({ aim }) => aim !== 'down')
      .map(({ aim, x, y }) =>
        aim === 'left' ? { left: 0, right: x, top: y } : { left: x + CELL_PX, right: BOARD_PX, top: y },
      ),
  };
}
