import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { board, play, recordEvents, run } from '../support/boards.ts';
import { BUSY, movesTexts, seeds } from './random-play.ts';

const everything = (game) => [game.snapshot(), game.stage.enemies.map(({ x, y, deadly }) => deadly && [x, y])];

test('a restored game goes on as if the detour had never happened', () => {
  fc.assert(
    fc.property(seeds, movesTexts, movesTexts, movesTexts, (seed, before, detour, after) => {
      const game = play(BUSY, before, seed);
      const snapshot = game.snapshot();
      run(game, `${detour} G1`).restore(snapshot);
      expect(everything(game)).toEqual(everything(play(BUSY, before, seed)));
      expect(everything(run(game, after))).toEqual(everything(play(BUSY, `${before} ${after}`, seed)));
    }),
  );
});

test('restoring goes back to an earlier level and its seed, with no events', () => {
  const game = run(new GameController({ levels: [board('XKD', '---'), BUSY], seedFor: (index) => index + 3 }), 'R6');
  const snapshot = game.snapshot();
  run(game, 'R99').nextLevel();
  const seen = recordEvents(game);
  game.restore(snapshot);
  expect([game.snapshot(), game.stage.enemies, seen]).toEqual([snapshot, [], []]);
});
