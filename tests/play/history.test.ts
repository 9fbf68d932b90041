import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { Playback } from '../../app/game/replay/playback.ts';
import { History } from '../../app/play/history.ts';
import { changesMadeIn } from '../../app/play/retrace.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { FLOOR, levelIn, moves, position, second } from '../support/boards.ts';

function go(history, text) {
  for (const command of commandsOf(moves(text))) history.step(command);
  return history;
}
const played = (level, text) => go(new History({ number: 1, level }, 1), text);
const columnOf = ({ recorder }) => recorder.game.stage.hero.x / 20;
const snapshotOf = ({ recorder }) => recorder.game.snapshot();

/** The columns that he is put in, until there is nothing more to undo or redo. */
function stops(history, jump = 'undo') {
  const columns = [];
  while (history[jump]()) columns.push(columnOf(history));
  return columns;
}

describe('undo goes back one decision, to the cell that he made it from', () => {
  test.each([
    ['a lever, and each push', second('X.1.C...R', FLOOR), 'R45 N20', [4, 3, 1, 0]],
    ['a key, a gem and a pickup', second('X..K..$..?.', FLOOR), 'R100', [8, 5, 2, 0]],
    ['a drop that he cannot climb back from', second('X....', '---..', FLOOR), 'R80', [2, 0]],
    ['not a drop with a ladder back', second('X....', 'H--..', 'H....', FLOOR), 'R80', [0]],
    ['a belt that he cannot walk back along', second('X.......', '---->>>-------------'), 'R99', [3, 0]],
    ['not a portal that leads back', second('X..@.-..@...', FLOOR), 'R55', [0]],
    ['a whole bridge, from the cell before it', second('X.......', '---===----'), 'R80', [2, 0]],
    ['a fall in which he changed things', second('X.', '--.', '..1', '..2', 'RY.', FLOOR), 'R20 N60', [1, 0]],
  ])('%s', (_, level, text, columns) => {
    expect(stops(played(level, text))).toEqual(columns);
  });
});

describe('after a death', () => {
  test('it goes to the last cell, and keeps what he had done', () => {
    const history = played(second('X.1...W.R', FLOOR), 'R99');
    expect(history.recorder.game.outcome).toBe('died');
    history.undo();
    expect([columnOf(history), history.changeCount, history.recorder.leg.moves]).toEqual([5, 1, moves('R50')]);
    expect(history.redo()).toBe(false);
  });

  test.each([
    ['a walker that he met', second('X..........M', FLOOR), 'R200'],
    ['a walker that came to him', second('X.......M', '---------'), 'N300'],
    ['a flame that he stood in', second('X..F', FLOOR), 'N65 R30 N200'],
  ])('by %s, he has more than a second to think again', (_, level, text) => {
    const history = played(level, text);
    const { game } = history.recorder;
    const diedAt = [game.outcome, game.stage.ticks];
    history.undo();
    expect([diedAt[0], diedAt[1] - game.stage.ticks < 150]).toEqual(['died', true]);
    expect(go(history, 'N80').recorder.game.outcome).toBe('playing');
  });
});

describe('redo', () => {
  const LEVEL = second('X.1.2.3...RYT', FLOOR);

  test('takes back each undo, and ends where he was', () => {
    const history = played(LEVEL, 'R80');
    const before = snapshotOf(history);
    expect([stops(history), stops(history, 'redo')]).toEqual([
      [5, 3, 1, 0],
      [1, 3, 5, 8],
    ]);
    expect([snapshotOf(history), history.recorder.leg.moves]).toEqual([before, moves('R80')]);
  });

  test('outlasts waiting and walking about, but not a decision', () => {
    const history = played(second('X...1...R', FLOOR), 'R60');
    history.undo();
    expect(stops(go(history, 'N50 L20'), 'redo')).toEqual([6]);
    history.undo();
    expect(stops(go(history, 'R10'), 'redo')).toEqual([]);
  });
});

describe('a restart', () => {
  const SHOVE = levelIn('faults/long-shove.txt');

  test.each([
    ['at once', ''],
    ['after a few steps', 'R8'],
  ])('can be undone %s, and redone', (_, since) => {
    const history = played(SHOVE, 'R50');
    const before = snapshotOf(history);
    history.restart();
    expect([columnOf(history), history.recorder.leg.moves]).toEqual([1, []]);
    go(history, since).undo();
    expect(snapshotOf(history)).toEqual(before);
    history.redo();
    expect([history.recorder.leg.moves, history.nextUndo]).toEqual([moves(since), 'restart']);
  });

  test('after a death is undone to a safe moment', () => {
    const history = played(second('X.1...W.R', FLOOR), 'R99');
    history.restart();
    history.undo();
    expect([columnOf(history), history.recorder.game.outcome]).toEqual([5, 'playing']);
  });

  test('is one step however often it is pressed', () => {
    const history = played(SHOVE, 'R20');
    for (const _ of [1, 2, 3]) history.restart();
    expect(stops(history)).toEqual([3, 2, 1]);
  });
});

test('a rewind goes back by ticks, and skips a long think', () => {
  const history = played(second('X', FLOOR), 'R20 N5000 R5');
  const ticks = [5, 2, 2].map((back) => history.rewind(back) && history.recorder.game.stage.ticks);
  expect([ticks, position(history.recorder.game)]).toEqual([
    [5020, 60, 58],
    [40, 360],
  ]);
});

test('whatever he does, the kept path replays, each undo can be redone, and a saved history is the same one', () => {
  const levels = shippedLevels('lost-star').map(({ level }) => level);
  const walk = fc.tuple(fc.constantFrom('L', 'R', 'R', 'U', 'D', 'N'), fc.integer({ min: 1, max: 70 }));
  const act = fc.oneof({ arbitrary: walk, weight: 3 }, fc.constantFrom('undo', 'undo', 'redo', 'restart', 'rewind'));
  const property = fc.property(fc.constantFrom(...levels), fc.array(act, { size: 'medium' }), (level, acts) => {
    const history = played(level, '');
    for (const each of acts) {
      if (Array.isArray(each)) go(history, each.join(''));
      else history[each](each === 'rewind' ? 7 : undefined);
    }
    if (history.nextUndo === 'revive') history.undo();
    const playback = new Playback(history.recorder.toReplay());
    playback.seek(playback.lengthTicks);
    expect(playback.game.snapshot()).toEqual(snapshotOf(history));
    expect(history.changeCount).toBe(changesMadeIn(history.recorder.leg));

    const copy = played(level, '');
    if (history.saved) copy.restore(JSON.parse(JSON.stringify(history.saved)));
    const tour = (each) =>
      ['redo', 'undo', 'redo'].map((jump) => {
        const seen = [];
        while (each[jump]()) seen.push(snapshotOf(each));
        return seen;
      });
    const [ahead, back, again] = tour(history);
    expect(tour(copy)).toEqual([ahead, back, again]);
    for (const moment of back.slice(0, -1)) expect(again).toContainEqual(moment);
  });
  fc.assert(property, { numRuns: 50 });
});
