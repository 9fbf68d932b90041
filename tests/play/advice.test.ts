import { describe, expect, test } from 'vitest';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { roomOfIdea } from '../../app/game/ideas/table.ts';
import { adviceFor } from '../../app/play/advice.ts';
import { nextIdeaFor } from '../../app/play/nudge.ts';
import { Practice } from '../../app/play/practice.ts';
import { board, FLOOR, levelIn, moves, second, third } from '../support/boards.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { surroundingsOf } from './packs.ts';

function practised(level, text, surroundings = surroundingsOf(memoryProfile())) {
  const practice = new Practice(surroundings, { number: 1, level });
  for (const command of commandsOf(moves(text))) practice.step(command);
  return practice;
}
const adviceAfter = (level, text, goal = 'win') => {
  const { leg, game } = practised(level, text).recorder;
  return adviceFor(leg, game.snapshot(), goal);
};

describe('a hint', () => {
  test('names the next thing to change, and the route', () => {
    const { kind, next, trail } = adviceAfter(second('1.XRKD', FLOOR), 'N1');
    expect([kind, next.words, next.cell, trail.changes.length]).toEqual([
      'way',
      'step.lever',
      { column: 0, row: 18 },
      1,
    ]);
  });

  test.each([
    ['a key that must come first', second('K.X1.D', '-R----', '-W----'), { words: 'step.key', way: 'left' }],
    [
      'a drop that he cannot climb back from',
      second('X', '--', 'K.D', FLOOR),
      { words: 'step.drop', cell: { column: 2 } },
    ],
    ['a pickup that he needs', { ...second('?X.WKD', FLOOR), pickups: ['invincible'] }, { words: 'step.pickup' }],
    ['a push of the robot', roomOfIdea('shove-off-edge'), { words: 'step.robot', way: 'left' }],
    [
      'a push of the robot that he must first lead to the mark',
      levelIn('rules-3/two-storeys.txt'),
      { words: 'step.lead-robot', leadsRobot: true },
    ],
    ['the door', second('XKD', FLOOR), { words: 'step.door' }, 'R10'],
  ])('names %s', (_, level, step, text = 'N1') => {
    expect(adviceAfter(level, text).next).toMatchObject(step);
  });

  test.each([
    ['only a pixel that his pace skips would win', levelIn('faults/undo-to-lost-spot.txt'), 'R20', 0],
    [
      'a walker barred the way before the pit did',
      second('D.K.....X', '---------.-', 'DKM', '-----------.-', '..........-.-', FLOOR),
      'R80',
      0,
    ],
  ])('goes back only to a proven win, where %s', (_, level, text, backTick) => {
    const practice = practised(level, text);
    const ask = () => adviceFor(practice.recorder.leg, practice.recorder.game.snapshot(), 'win');
    expect(ask()).toMatchObject({ kind: 'loss', backTick });
    practice.goBackTo(backTick);
    expect(ask().kind).toBe('way');
  });

  test('goes for the gems if asked, and for the door where they are lost', () => {
    const level = second('$X', '--.', '...K.D', FLOOR);
    expect(['N1', 'R30'].map((text) => adviceAfter(level, text, 'gems').goal)).toEqual(['gems', 'win']);
  });

  test('knows a level that could never be won', () => {
    expect(adviceAfter(second('X-KD', FLOOR), 'N1')).toMatchObject({
      kind: 'loss',
      blame: 'loss.start',
      backTick: null,
    });
  });

  test('blames neither the level nor this life for a pickup that an earlier life used up', () => {
    const level = { ...second('X?..............W.KD', FLOOR), pickups: ['invincible'] };
    expect(adviceAfter(level, 'R10 G1 N130')).toMatchObject({ kind: 'loss', blame: 'prompt.lost', backTick: null });
  });

  test.each([
    ['the bridge that he stepped on too soon', second('K.X...D', '----=---', '----W---'), 'R30 L5', 'loss.bridge', 10],
    ['a drop, and not the bridge further along', second('K.X', '---', '1.....D', '---R=--'), 'R10 N30', 'loss.way', 0],
    ['the drop that he took without the key', board('K.X', '----', '.....D', FLOOR), 'R40', 'loss.way', 10],
  ])('blames %s', (_, level, text, blame, backTick) => {
    expect(adviceAfter(level, text)).toMatchObject({ kind: 'loss', blame, backTick });
  });

  test('blames the push that lost the level, counts the changes since, and goes back to where it can be won', () => {
    // The crate has to fall with the red block. He pushes it off that, into the corner, and then throws the lever.
    const level = second('1.XC.-', '-H-R--', '.H', '.H...KD', '---W---', FLOOR);
    const practice = practised(level, 'N5 R10 L35');
    const { leg, game } = practice.recorder;
    const loss = adviceFor(leg, game.snapshot(), 'win');
    expect(loss).toEqual({
      kind: 'loss',
      blame: 'loss.crate',
      cell: { column: 3, row: 14 },
      changesSince: 1,
      backTick: 5,
    });
    practice.goBackTo(loss.backTick);
    expect(adviceFor(practice.recorder.leg, game.snapshot(), 'win').kind).toBe('way');
  });
});

test('a seed that cannot be won is dealt again, though he has set off', async () => {
  const surroundings = { ...surroundingsOf(memoryProfile()), winnableSeed: async () => 4 };
  const practice = practised(board('X?KD', FLOOR), 'N1', surroundings);
  practice.tryAgain();
  const checked = practice.ensureWinnableSeed();
  practice.step('right');
  expect([await checked, practice.recorder.leg.seed, practice.recorder.game.stage.ticks]).toEqual([true, 4, 0]);
  practice.tryAgain();
  expect(practice.recorder.toReplay().legs[0].seed).toBe(4);
});

test('a nudge is toward the first idea that he still needs', () => {
  const level = third('XA.C..RKD', '--.-4----', FLOOR);
  const ideaAfter = (text) => {
    const { leg, game } = practised(level, text).recorder;
    return nextIdeaFor(leg, game.snapshot(), 'win');
  };
  expect(['N1', 'R20', 'R50'].map(ideaAfter)).toEqual(['shove-off-edge', 'crate-on-plate', null]);
});
