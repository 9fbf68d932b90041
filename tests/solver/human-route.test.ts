import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { EFFECTS } from '../../app/game/effects.ts';
import { commandsOf, totalTicks } from '../../app/game/formats/moves.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { plainSearch } from '../../bench/plain-search.ts';
import { board, FLOOR, play, sampleLevel, seedWith } from '../support/boards.ts';
import { keepsSlack } from './keeps-slack.ts';
import { seeds, smallLevels, wanderings } from './random-levels.ts';

const hintFor = (game) => humanRoute(game.stage.level, game.stage.seed, game.snapshot());
const outcomeOfHint = (game) => playMoves(game, hintFor(game) ?? []).outcome;

describe('from the start', () => {
  it.each([
    ['dodge', 607, 20, 8],
    ['gallery', 755, 10, 18],
  ])('runs %s as a player would', (name, parTicks, slackTicks, keyChanges) => {
    const level = sampleLevel(name);
    const moves = humanRoute(level, 1);
    expect(moves.length).toBeLessThanOrEqual(keyChanges);
    expect(Math.min(...moves.map(({ ticks }) => ticks))).toBeGreaterThanOrEqual(6);
    expect(totalTicks(moves)).toBeLessThan(parTicks * 1.4);

    const game = GameController.forLevel(level);
    const isClear = keepsSlack(level, 1, slackTicks);
    for (const command of commandsOf(moves)) {
      game.step(command);
      expect(isClear(game)).toBe(true);
    }
    expect(game.outcome).toBe('won');
  });

  it('has nothing for an unbeatable level', () => {
    expect(humanRoute(sampleLevel('corridor'), 1)).toBeNull();
  });
});

describe('from the midst of play', () => {
  it('goes on from a fall, with the key', () => {
    const game = play(board('XK', '--', '', '', '.....D', FLOOR), 'R25');
    expect(game.stage.hero).toMatchObject({ stance: 'falling', hasKey: true });
    expect(outcomeOfHint(game)).toBe('won');
  });

  it.each(EFFECTS)('goes on from a pickup that was %s', (effect) => {
    const level = board('X?................K.', '-------------------H', 'D..................H', FLOOR);
    const game = play(level, 'R8 N200', seedWith(level, effect));
    expect(game.stage.pickups[0].taken).toBe(true);
    expect(outcomeOfHint(game)).toBe('won');
  });

  it('goes on from an odd pixel', () => {
    const level = board('X?.K', '----H', 'D...H', FLOOR);
    const game = play(level, 'R8 N300', seedWith(level, 'slow'));
    expect([game.stage.hero.x % 2, game.stage.hero.effect]).toEqual([1, null]);
    expect(outcomeOfHint(game)).toBe('won');
  });

  it('counts only on what is left of an effect', () => {
    const level = board('X?.......W.K.D', FLOOR);
    const seed = seedWith(level, 'invincible');
    expect(outcomeOfHint(play(level, 'R8 N150', seed))).toBe('won');
    expect(hintFor(play(level, 'R8 N250', seed))).toBeNull();
  });

  it('uses the safe spell after a death, unless that was the last life', () => {
    const level = board('X..W.K.D', FLOOR);
    expect(outcomeOfHint(play(level, 'G'))).toBe('won');
    expect(hintFor(play(level, 'G G G'))).toBeNull();
  });

  it('works long after the time bonus is gone', () => {
    expect(outcomeOfHint(play(board('X', '-H------------------', '-H..KD.............d', FLOOR), 'N40000'))).toBe(
      'won',
    );
  });

  it('needs no moves once the level is won', () => {
    expect(hintFor(play(sampleLevel('stroll'), 'R200'))).toEqual([]);
  });

  it('wins from any moment that the plain search can', () => {
    const wins = fc.property(smallLevels('MMWbV?'), seeds, wanderings, (level, seed, wandering) => {
      const game = play(level, wandering, seed);
      fc.pre(!game.isOver);
      const hint = hintFor(game);
      if (hint) expect(playMoves(game, hint).outcome).toBe('won');
      else expect(plainSearch(level, seed, { from: game.snapshot(), horizonTicks: 45 })).toBeNull();
    });
    fc.assert(wins, { numRuns: 50 });
  });
});
