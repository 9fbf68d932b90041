import { expect, test } from 'vitest';
import { levelIdOf } from '../../app/game/level-id.ts';
import { changesMadeIn } from '../../app/play/retrace.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { demandsOf, pointsOf } from '../../app/workshop/difficulty.ts';
import { RouteView } from '../../app/workshop/route-view.ts';
import { withTrial } from '../../app/workshop/test-play.ts';
import { FLOOR, moves, play, position, second } from '../support/boards.ts';

const LEVEL = { ...second('XK.K-.H.D', FLOOR), keys: 'all' };
const from = (column, hasKey) => withTrial(LEVEL, { cell: { column, row: 18 }, hasKey });

test('a test starts in any free cell, with every key or none, and so does its next life', () => {
  expect(play(from(6, true), 'R40').outcome).toBe('won');
  expect(play(from(6, false), 'R40').outcome).toBe('playing');
  const game = play(from(6, true), 'L5');
  game.step('give-up');
  game.step('none');
  expect([position(game), game.stage.hero.hasKey]).toEqual([[120, 360], true]);
  expect(from(4, false)).toBeUndefined();
});

test('the solver and the records take it for another level', () => {
  expect([solveLevel(LEVEL).verdict, solveLevel(from(6, true)).verdict]).toEqual(['unbeatable', 'beatable']);
  expect(new Set([LEVEL, from(6, true), from(6, false)].map(levelIdOf)).size).toBe(3);
});

test("a play's changes are counted", () => {
  expect(changesMadeIn({ level: second('X.1.KD', FLOOR), seed: 1, moves: moves('R35 L35 R60') })).toBe(3);
});

test('a route shows Ricky, enemies and crates where the game has them, whichever way it is gone through', () => {
  const level = second('..M...', '------', 'XC......KD', FLOOR);
  const view = new RouteView(level, 1, moves('R40'));
  for (const tick of [40, 5, 23]) {
    const { stage } = play(level, `R${tick}`);
    const at = (name) => view.actorsAt(tick).find(({ picture }) => picture.includes(name));
    expect([at('ricky').x, at('walker').x, at('crate').x]).toEqual([
      stage.hero.x,
      stage.enemies[0].x,
      (stage.changes.crates[0] % 20) * 20,
    ]);
  }
});

test('length, less slack and more changes each make a level harder', () => {
  const points = (more) => pointsOf(demandsOf({ parTicks: 600, slackTicks: 30, changes: 0, ...more }));
  expect([{}, { parTicks: 1200 }, { slackTicks: 6 }, { changes: 3 }].map(points)).toEqual([1, 2, 5, 4]);
  expect(demandsOf({ parTicks: null })).toBeUndefined();
});
