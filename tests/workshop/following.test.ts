import { expect, test } from 'vitest';
import { chosenIn } from '../../app/game/pack.ts';
import { findAgain } from '../../app/workshop/following.ts';

/** Each letter is a level's text. */
const packOf = (texts) => ({
  id: 'pack',
  files: [...texts].map((digest, index) => ({ digest, fileName: `level${index + 1}.txt` })),
});

test.each([
  ['left alone', 'ab', 'ab', ['level1.txt', false]],
  ['moved', 'ab', 'ba', ['level2.txt', false]],
  ['edited', 'ab', 'cb', ['level1.txt', true]],
  ['deleted', 'a', '', undefined],
  ['deleted, with another moved into its place', 'ab', 'b', undefined],
  ['edited, while its copy was not', 'aa', 'ca', ['level1.txt', true]],
])('a level that was %s is followed', (_, was, is, expected) => {
  const before = packOf(was);
  const found = findAgain(chosenIn(before, before.files[0]), before, packOf(is));
  expect(found && [found.file.fileName, found.isChanged]).toEqual(expected);
});
