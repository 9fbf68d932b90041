import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { levelText, scratchLibrary } from '../storage/scratch-library.ts';
import { PROGRAM } from './ricky.ts';

function watch(cwd, path) {
  const child = spawn(process.execPath, [PROGRAM, 'check', '--watch', '--json', path], { cwd });
  onTestFinished(() => void child.kill());
  const [lines, remarks] = [child.stdout, child.stderr].map((input) => createInterface({ input }));
  const said = [];
  remarks.on('line', (line) => said.push(line));
  const reports = lines[Symbol.asyncIterator]();
  const next = async () => {
    const { file, ...report } = JSON.parse((await reports.next()).value);
    return { file: basename(file), ...report };
  };
  return { next, said };
}

test('every level of a pack is reported once, and then only the ones that are saved', async () => {
  const { path, write } = scratchLibrary({ 'level1.txt': levelText('One'), 'level2.txt': levelText('Two') });
  const { next, said } = watch(path('own'), '.');
  expect([await next(), await next()]).toMatchObject([{ name: 'One' }, { name: 'Two' }]);

  write('own/level2.txt', levelText('Two', 'XK#d'));
  expect(await next()).toMatchObject({
    file: 'level2.txt',
    verdict: 'invalid',
    problems: [
      { code: 'unknown-character', line: 19, column: 3, cell: { column: 2, row: 18 } },
      { code: 'no-door', cell: { column: 3, row: 18 } },
    ],
  });
  write('own/level3.txt', levelText('Three'));
  expect(await next()).toMatchObject({ file: 'level3.txt', verdict: 'beatable' });
  rmSync(path('own/level1.txt'));
  await vi.waitFor(() => expect(said).toContain('level1.txt: gone'), { timeout: 10_000 });
});

test('a file is followed from before it exists, and after it is deleted', async () => {
  const { path, write } = scratchLibrary();
  const { next } = watch(path(''), 'drafts/idea.txt');
  for (const name of ['First', 'Second']) {
    expect(await next()).toMatchObject({ verdict: 'invalid', problems: [{ code: 'unreadable' }] });
    write('drafts/idea.txt', levelText(name));
    expect(await next()).toMatchObject({ name, verdict: 'beatable' });
    rmSync(path('drafts'), { recursive: true });
  }
});
