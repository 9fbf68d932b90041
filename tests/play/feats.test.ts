import { existsSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { playableLevels } from '../../app/game/pack.ts';
import { Practice } from '../../app/play/practice.ts';
import { NO_PACK } from '../../app/play/puzzles.ts';
import { earnedEnding, noteTold, sceneDueBefore } from '../../app/play/story.ts';
import { worldStarts } from '../../app/play/unlocking.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { PathMap } from '../../app/storage/key-value-store.ts';
import { Library } from '../../app/storage/library.ts';
import { FLOOR, moves, second } from '../support/boards.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { playerWith, stroll, surroundingsOf, walk } from './packs.ts';

/** A player of a shipped pack of these levels. */
function shipping(texts, packText = '') {
  const files = [...texts.map((text, index) => [`level${index + 1}.txt`, text]), ['pack.txt', packText]];
  const store = new PathMap(files.map(([name, text]) => [`shipped/${name}`, strToU8(text)]));
  const profile = memoryProfile();
  const pack = new Library(new KeyValueFolder(store, 'shipped'), new KeyValueFolder(store, 'own'), profile).readPack(
    'campaign',
  );
  const levels = playableLevels(pack);
  const win = (index, text = 'R999', aids = undefined) => {
    const practice = new Practice(surroundingsOf(profile), levels[index], () => pack);
    for (const command of commandsOf(moves(text))) practice.step(command, aids);
    return practice.news;
  };
  return { profile, pack, levels, win };
}

describe('feats', () => {
  test.each([
    ['splinters', second('DK1XCr', FLOOR), 'R1 L99'],
    ['hard-hat', second('.C', '.R', 'X1.KD', FLOOR), 'R99'],
    ['no-way-back', second('X..........KD', '-=-=-=-=-=---'), 'R999'],
    ['long-drop', second('X', '-', ...Array(15).fill(''), '..KD', FLOOR), 'R999'],
    ['backwards', { ...second('X?KD', FLOOR), pickups: ['reversed'] }, 'R5 L99'],
  ])('%s is earned by a win that has it, once, and not by a plain one', (feat, level, text) => {
    const { win } = shipping([stroll(1), makeLevel(level), stroll(2)]);
    expect([win(0).feats, win(1, text).feats, win(1, text).feats]).toEqual([
      ['first-door'],
      expect.arrayContaining([feat]),
      expect.not.arrayContaining([feat]),
    ]);
  });

  test('what a win does counts on any level, and one from his levels folder has a feat of its own', () => {
    expect(walk(playerWith([1]).practise(1)).news.feats).toEqual(['first-door', 'own-work']);
    const level = second('.C', '.R', 'X1.KD', FLOOR);
    const daily = new Practice(surroundingsOf(memoryProfile()), { number: 0, level }, () => NO_PACK);
    expect(walk(daily).news.feats).toEqual(['first-door', 'hard-hat']);
  });

  test('the feats for a medal come with that win, and not if it was slowed or assisted', async () => {
    const { win } = shipping([stroll(1), stroll(2)]);
    for (const aids of [
      { isSlowed: true, assists: [] },
      { isSlowed: false, assists: ['harmless'] },
    ]) {
      expect(await win(0, 'R999', aids).laterFeats).toEqual([]);
    }
    expect(await win(0).laterFeats).toEqual(['first-gold', 'on-par']);
  });

  test.each([
    ['campaign', 'golden-key'],
    ['star', 'lost-star'],
    ['garden', 'sleeping-garden'],
  ])('the last unsolved level of the story %s earns %s', (story, feat) => {
    const { win } = shipping([stroll(1), stroll(2)], `story: ${story}`);
    expect([win(1).feats, win(0).feats]).toEqual([['first-door'], ['whole-world', feat]]);
  });

  test('the fifth gem opens an outfit', () => {
    const { win } = shipping(['$$$$', '$'].map((gems) => makeLevel(second(`X${gems}KD`, FLOOR))));
    expect([win(0).outfit, win(1).outfit, win(1).outfit]).toEqual([undefined, 'sailor', undefined]);
  });
});

test('a story is told once before each world, and ends when the last level is won', () => {
  const { profile, pack, levels, win } = shipping(
    [1, 2, 3].map((number) => stroll(number)),
    'story: star\nworld: harbour\nworld: temple from 2',
  );
  const due = () => [...levels.map((entry) => sceneDueBefore(profile, pack, entry)), earnedEnding(profile, pack)];
  expect(due()).toEqual(['star-opening', 'star-temple', 'star-temple', undefined]);
  expect(due().filter((scene) => scene && !existsSync(`gfx/story/${scene}.png`))).toEqual([]);
  noteTold(profile, 'star-opening');
  win(1);
  win(2);
  expect(due()).toEqual([undefined, undefined, undefined, 'star-ending']);
});

test("the opening is still told to one who has won the first level by a friend's challenge", () => {
  const { profile, pack, levels, win } = shipping([stroll(1), stroll(2)], 'story: star');
  win(0);
  expect(sceneDueBefore(profile, pack, levels[1])).toBe('star-opening');
});

test('the story follows the map, whatever he wins out of turn in the workshop', () => {
  const { profile, pack, levels, win } = shipping(
    [1, 2, 3, 4, 5, 6].map((number) => stroll(number)),
    'story: star\nworld: harbour\nworld: temple from 5',
  );
  const told = () => [sceneDueBefore(profile, pack, levels[4]), earnedEnding(profile, pack)];
  win(5);
  expect([told(), worldStarts(profile, pack)[1].isReached]).toEqual([[undefined, undefined], false]);
  for (const index of [0, 1]) win(index);
  expect(told()).toEqual(['star-temple', undefined]);
  win(2);
  expect(told()[1]).toBe('star-ending');
});
