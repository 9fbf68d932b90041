import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeMoves } from '../../app/game/formats/moves.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import { board } from '../support/boards.ts';
import { BUSY, feed, movesTexts, numbered, record, seeds } from './random-play.ts';

const SHORT = board('XKD', '---');

test('each level that was started is a leg, with its own seed and moves', () => {
  let seed = 4;
  const { legs, result } = feed(new Recorder(numbered([SHORT, SHORT, SHORT]), 3, () => seed++), 'N2 R20 G1').toReplay();
  expect(legs.map((leg) => [leg.number, leg.seed, makeMoves(leg.moves)])).toEqual([
    [1, 4, 'N2 R17'],
    [2, 5, 'R3 G1'],
  ]);
  expect(result).toEqual({ outcome: 'died', ticks: 23, score: 4990 });
});

test.each([
  ['R99', 'R17'],
  ['G9', 'G3'],
])('nothing is recorded after the end: %s', (text, recorded) => {
  expect(makeMoves(record([SHORT], 1, text).leg.moves)).toBe(recorded);
});

test('a replay that was handed out does not grow with later play', () => {
  const recorder = record([SHORT], 1, 'N5');
  const replay = recorder.toReplay();
  feed(recorder, 'N5 R1');
  expect(makeMoves(replay.legs[0].moves)).toBe('N5');
});

test('a continued run is the run that was never interrupted', () => {
  const levels = [SHORT, BUSY, BUSY];
  fc.assert(
    fc.property(seeds, movesTexts, movesTexts, (seed, before, after) => {
      const { legs } = record(levels, seed, before).toReplay();
      const continued = feed(new Recorder(numbered(levels), 3, () => seed, legs), after);
      const whole = record(levels, seed, `${before} ${after}`);
      expect([continued.toReplay(), continued.game.snapshot()]).toEqual([whole.toReplay(), whole.game.snapshot()]);
    }),
  );
});

test('a continued level keeps its seed', () => {
  const { legs } = record([BUSY], 3, 'N5').toReplay();
  expect(new Recorder(numbered([BUSY]), 3, () => 7, legs).game.stage.seed).toBe(3);
});

test('rewinding forgets the detour', () => {
  fc.assert(
    fc.property(seeds, movesTexts, movesTexts, movesTexts, (seed, before, detour, after) => {
      const recorder = record([BUSY], seed, before);
      const snapshot = recorder.game.snapshot();
      feed(recorder, detour).goTo(snapshot);
      expect(feed(recorder, after).toReplay()).toEqual(record([BUSY], seed, `${before} ${after}`).toReplay());
    }),
  );
});
