import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_ITEMS } from '../../app/game/changes.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { Stage } from '../../app/game/stage.ts';
import { LevelModel } from '../../app/solver/level-model.ts';
import { COMMANDS, NORMAL } from '../../app/solver/moves/commands.ts';
import { positionAt } from '../../app/solver/moves/positions.ts';
import { TerrainMemo } from '../../app/solver/moves/terrain-memo.ts';
import { FLOOR, moves, second } from '../support/boards.ts';
import { crowdedRooms, robotRooms, wanderings } from './random-levels.ts';

test('one cache agrees with the game at every tick of many plays, which pass the same positions in other arrangements', () => {
  const agrees = fc.property(
    fc.oneof(crowdedRooms('CCC1122~Rr'), robotRooms('CC1445~Rr-')),
    fc.array(wanderings, { minLength: 8, maxLength: 8 }),
    (level, plays) => {
      const model = new LevelModel(level);
      for (const play of plays) {
        const game = GameController.forLevel(level);
        for (const command of commandsOf(moves(play))) {
          const { arrangement, position } = model.configurationOf(game.stage);
          const end = model.moves.tick(arrangement, position, COMMANDS.indexOf(command), NORMAL);
          const changes = model.moves.arrangements.changesOf(model.moves.last.arrangement);
          game.step(command);
          const { hero } = game.stage;
          expect(`${end} ${Object.values(changes)}`).toBe(
            `${positionAt(hero.x, hero.y)} ${Object.values({ ...game.stage.changes, ...NO_ITEMS })}`,
          );
          if (game.outcome !== 'playing') break;
        }
      }
    },
  );
  fc.assert(agrees, { numRuns: 200 });
});

test('a memo depends on a cell however far away it is, and on none that was not read', () => {
  const { terrain } = new Stage(second('X12Y...............R', FLOOR), 1);
  const memo = new TerrainMemo(terrain);
  terrain.reads = [];
  terrain.isSolid(19, 18);
  memo.add(0, terrain.reads, 7);
  const foundWith = (levers) => {
    terrain.changes = { ...terrain.changes, levers };
    return memo.find(0);
  };
  expect([0, 1, 2, 3].map(foundWith)).toEqual([7, -1, 7, -1]);
});
