import { expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { moves, sampleLevel } from '../support/boards.ts';

test.each([
  ['stroll', 'R200', { outcome: 'won', score: 4958, ticks: 77, hero: { x: 154, y: 360 } }],
  ['ladder', 'R37 U10', { outcome: 'playing', ticks: 47, hero: { x: 80, y: 346 } }],
  ['ladder', 'R36 U10', { outcome: 'playing', ticks: 46, hero: { x: 72, y: 360 } }],
  ['ladder', 'R40 U30 L10 R60 N40', { outcome: 'playing', ticks: 180, hero: { x: 140, y: 360, hasKey: true } }],
  ['gap', 'R60', { outcome: 'playing', ticks: 60, hero: { x: 100, y: 340 } }],
  ['corridor', 'R200', { outcome: 'died', ticks: 148 }],
  ['dodge', 'N600', { outcome: 'died', ticks: 568 }],
])('%s with %s ends as the reference says', (name, text, expected) => {
  expect(playMoves(GameController.forLevel(sampleLevel(name)), moves(text)).snapshot()).toMatchObject(expected);
});
