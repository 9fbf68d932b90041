import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseReplay } from '../../app/game/formats/replay-text.ts';
import { Playback } from '../../app/game/replay/playback.ts';
import { fixtureText, recordEvents } from '../support/boards.ts';

const { replay, game: finished } = parseReplay(fixtureText('replays/version-1.ricky'));

function stepThrough(playback) {
  const moments = [playback.game.snapshot()];
  while (!playback.isFinished) {
    playback.step();
    moments.push(playback.game.snapshot());
  }
  return moments;
}

test('stepping ends where the run ended, and stays there', () => {
  const playback = new Playback(replay);
  stepThrough(playback);
  playback.step();
  expect([playback.tick, playback.game.snapshot(), playback.leg]).toEqual([
    replay.result.ticks,
    finished.snapshot(),
    replay.legs.at(-1),
  ]);
});

test('seeking, forward or back, equals stepping, and so does the step after it', () => {
  const moments = stepThrough(new Playback(replay));
  const playback = new Playback(replay);
  const levelEnds = moments.flatMap(({ outcome }, tick) => (outcome === 'playing' ? [] : [[tick]])).slice(0, -1);
  fc.assert(
    fc.property(fc.nat(replay.result.ticks - 1), (tick) => {
      playback.seek(tick);
      expect(playback.game.snapshot()).toEqual(moments[tick]);
      playback.step();
      expect(playback.game.snapshot()).toEqual(moments[tick + 1]);
    }),
    { examples: [[0], [599], [600], [601], ...levelEnds] },
  );
});

test('seeking keeps within the run, and makes no events', () => {
  const playback = new Playback(replay);
  const seen = recordEvents(playback.game);
  const reached = [1e9, -5, 10.4].map((tick) => {
    playback.seek(tick);
    return playback.tick;
  });
  expect([reached, seen]).toEqual([[replay.result.ticks, 0, 10], []]);
});
