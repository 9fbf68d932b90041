import { expect, test } from 'vitest';
import { levelNumberOf, orderPack } from '../../app/game/formats/pack-order.ts';

test.each(['level2.txt', 'Level2.TXT', 'level02.txt', 'level 2.txt', 'level_2.txt', 'level2.txt.txt', 'level2.rtf'])(
  '%s is level 2',
  (name) => {
    expect(levelNumberOf(name)).toBe(2);
  },
);

test('a pack is played in order of number, gaps and all', () => {
  expect(orderPack(['level10.txt', 'level2.txt', 'Level7.txt'])).toEqual([
    { fileName: 'level2.txt', number: 2, problems: [] },
    { fileName: 'Level7.txt', number: 7, problems: [] },
    { fileName: 'level10.txt', number: 10, problems: [] },
  ]);
});

test('two files with one number both play, with a warning that names them', () => {
  const warning = {
    severity: 'warning',
    code: 'duplicate-number',
    message: expect.stringMatching(/level0?2.txt and level0?2.txt/),
  };
  expect(orderPack(['level2.txt', 'level02.txt'])).toMatchObject([
    { fileName: 'level02.txt', number: 2, problems: [warning] },
    { fileName: 'level2.txt', number: 2, problems: [warning] },
  ]);
});

test('a text file with no number comes last, with an error that names it', () => {
  const error = { severity: 'error', code: 'unnumbered-file', message: expect.stringContaining('cave.TXT') };
  expect(orderPack(['cave.TXT', 'level1.txt'])).toMatchObject([{ number: 1 }, { number: null, problems: [error] }]);
});

test('what editors and systems leave in a folder is passed over', () => {
  expect(
    orderPack(['.DS_Store', '._level1.txt', '~$level1.txt', 'level1.txt~', 'level1.txt.bak', 'level1.png']),
  ).toEqual([]);
});
