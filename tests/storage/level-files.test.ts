import { linkSync, mkdirSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { readLevels } from '../../app/storage/level-files.ts';
import { fixtureBytes, fixturePath } from '../support/boards.ts';
import { scratchFolder } from './scratch.ts';

const LEVEL = fixtureBytes('levels/stroll.txt');

async function read(path) {
  const files = [];
  for await (const file of readLevels(path)) files.push(file);
  return files;
}

test('a broken file does not stop the rest of its pack', async () => {
  const folder = scratchFolder({
    'level10.txt': LEVEL,
    'level1.txt': '',
    'Level2.TXT': LEVEL,
    'level02.txt': LEVEL,
    'cave.txt': LEVEL,
  });
  mkdirSync(join(folder, 'level3.txt'));
  const summary = ({ file, level, problems }) => [basename(file), level !== null, ...problems.map(({ code }) => code)];
  expect((await read(folder)).map(summary)).toEqual([
    ['level1.txt', false, 'empty-file'],
    ['Level2.TXT', true, 'duplicate-number'],
    ['level02.txt', true, 'duplicate-number'],
    ['level3.txt', false, 'unreadable'],
    ['level10.txt', true],
    ['cave.txt', false, 'unnumbered-file'],
  ]);
});

test('a file named by itself needs no number', async () => {
  expect(await read(fixturePath('levels/stroll.txt'))).toMatchObject([{ level: { notes: '' }, problems: [] }]);
});

test('a missing file and an empty folder say so', async () => {
  const folder = scratchFolder();
  expect(await read(folder)).toMatchObject([{ problems: [{ code: 'empty-pack' }] }]);
  expect(await read(join(folder, 'level1.txt'))).toMatchObject([
    { problems: [{ code: 'unreadable', message: expect.stringContaining('no such file') }] },
  ]);
});

test('a huge file is refused without being read', async () => {
  const file = join(scratchFolder({ 'level1.txt': LEVEL }), 'level1.txt');
  // Sparse, and larger than Node can read at all.
  truncateSync(file, 2 ** 31 + 1);
  expect(await read(file)).toMatchObject([
    { problems: [{ code: 'too-large', message: expect.stringContaining('1 MiB') }] },
  ]);
});

test('a pack holds at most 10,000 levels', async () => {
  const folder = scratchFolder({ 'level1.txt': LEVEL });
  const add = (number) => linkSync(join(folder, 'level1.txt'), join(folder, `level${number}.txt`));
  for (let number = 2; number <= 10_000; number++) add(number);
  expect((await readLevels(folder).next()).value.problems).toEqual([]);
  add(10_001);
  expect(await read(folder)).toMatchObject([
    { problems: [{ code: 'too-many-levels', message: expect.stringContaining('10000') }] },
  ]);
});
