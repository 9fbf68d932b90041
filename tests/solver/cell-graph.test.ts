import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_ITEMS } from '../../app/game/changes.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { HeroCollisionHandler } from '../../app/game/control/hero-collision-handler.ts';
import { HeroMoveHandler } from '../../app/game/control/hero-move-handler.ts';
import { Scoreboard } from '../../app/game/control/scoreboard.ts';
import { ideasInStep } from '../../app/game/ideas/watch.ts';
import { CarelessPlayer } from '../../app/solver/cells/careless-player.ts';
import { CellGraph } from '../../app/solver/cells/cell-graph.ts';
import { obviousPlan, shortestWin } from '../../app/solver/cells/plans.ts';
import { positionAt } from '../../app/solver/moves/positions.ts';
import { FLOOR, third } from '../support/boards.ts';
import { crowdedRooms, robotRooms } from './random-levels.ts';

/** Plays a cell move with the game's handlers, skipping no pixel. */
function playEveryPixel(stage, way) {
  let [ideas, pixels] = [0, 0];
  const moves = new HeroMoveHandler(
    stage.terrain,
    () => {},
    (step) => (ideas |= ideasInStep(stage.level.grid, step)),
  );
  const collisions = new HeroCollisionHandler(stage, new Scoreboard(9, 0), () => {});
  const { hero } = stage;
  for (let held = way; moves.step(hero, held); ) {
    const outcome = ++pixels > 8000 ? 'died' : collisions.settle(false, []);
    if (outcome !== 'playing') return outcome;
    if ((hero.x + hero.y) % 20 === 0) held = 'none';
  }
  return pixels === 0
    ? 'died'
    : `${positionAt(hero.x, hero.y)} ${Object.values({ ...stage.changes, ...NO_ITEMS })} ${hero.hasKey} ${pixels} ${ideas}`;
}

test('skipping pixels gives the same moves as playing them all', () => {
  let edgeCount = 0;
  const rooms = fc.oneof(crowdedRooms('CCC112~RrW'), robotRooms('CC1445~Rr-W'));
  const agrees = fc.property(rooms, (level) => {
    const graph = new CellGraph(level, 150);
    const game = GameController.forLevel(level);
    playEveryPixel(game.stage, 'none');
    const moments = [game.snapshot()];
    for (const { id, edges } of graph.nodes.filter(({ edges }) => edges.length > 0)) {
      for (const way of ['left', 'right', 'up', 'down']) {
        const edge = edges.find((each) => each.way === way);
        const { to } = edge ?? {};
        const changes = to && Object.values(graph.model.moves.arrangements.changesOf(to.arrangement));
        const expected = to
          ? `${to.position} ${changes} ${to.remaining.opensDoors} ${edge.pixels} ${edge.ideas}`
          : edge
            ? 'won'
            : 'died';
        game.restore(moments[id]);
        expect(playEveryPixel(game.stage, way)).toBe(expected);
        if (to) moments[to.id] ??= game.snapshot();
        edgeCount++;
      }
    }
  });
  fc.assert(agrees, { numRuns: 400 });
  expect(edgeCount).toBeGreaterThan(10_000);
});

test.each([
  ['wins a corridor', third('XKD', FLOOR), 'wins'],
  ['is stuck after a rush for the key', third('1.X.', '---.', '...K.RD', FLOOR), 'stuck'],
  ['falls short of a door that waits for the robot', third('.....A', '-H-----', '.H', 'XHKD', FLOOR), 'short'],
])('the obvious plan %s', (_, level, result) => {
  const graph = new CellGraph(level, 1000);
  expect([shortestWin(graph) !== undefined, obviousPlan(graph, level.grid).result]).toEqual([true, result]);
});

test.each([
  ['always wins where no choice loses', third('XK1RD', FLOOR), 1],
  ['never takes a drop that leaves him nothing to do', third('.XKD', '.---', FLOOR), 1],
  [
    'loses half his tries where one of two drops only looks alive',
    third('.....X...-', '----.---.--', '----.--1K.-', 'RY-1.2---D-', FLOOR),
    0.5,
  ],
])('the careless player %s', (_, level, share) => {
  expect(new CarelessPlayer(new CellGraph(level, 1000)).winsIn(2000) / 2000).toBeCloseTo(share, 1);
});
