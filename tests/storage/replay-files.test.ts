import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isReplayFile, readReplayFile } from '../../app/storage/replay-files.ts';
import { fixturePath, fixtureText } from '../support/boards.ts';
import { scratchFolder } from './scratch.ts';

const TEXT = fixtureText('replays/version-1.ricky');

test('a replay that Notepad renamed and saved as UTF-16 is still one', async () => {
  const bytes = Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le');
  const file = join(scratchFolder({ 'run.ricky.txt': bytes }), 'run.ricky.txt');
  expect(await isReplayFile(file)).toBe(true);
  expect(readReplayFile(file).replay.result).toEqual({ outcome: 'won', ticks: 794, score: 14811 });
});

test('a level, a folder and a missing file are not replays', async () => {
  const paths = ['levels/stroll.txt', 'levels', 'nothing'].map(fixturePath);
  expect(await Promise.all(paths.map(isReplayFile))).toEqual([false, false, false]);
});

test.each([
  ['missing.ricky', 'unreadable', 'no such file'],
  ['huge.ricky', 'replay-too-long', '4 MiB'],
])('%s is refused', (name, code, words) => {
  const folder = scratchFolder({ 'huge.ricky': TEXT + '\n'.repeat(2 ** 22) });
  expect(readReplayFile(join(folder, name))).toMatchObject({
    problem: { code, message: expect.stringContaining(words) },
  });
});
