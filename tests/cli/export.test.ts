import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { scratchFolder } from '../storage/scratch.ts';
import { board, FLOOR } from '../support/boards.ts';
import { ricky } from './ricky.ts';

const STROLL = board('XKD', FLOOR);

function exported(files) {
  const folder = scratchFolder(files);
  const out = join(scratchFolder(), 'new', 'game.zip');
  const { status, json } = ricky('export', folder, '--out', out, '--json');
  const zip = existsSync(out) ? unzipSync(readFileSync(out)) : undefined;
  const page = zip && strFromU8(zip['index.html']);
  const game = page && JSON.parse(/<script type="application\/json"[^>]*>([^<]*)<\/script>/.exec(page)[1]);
  return { folder, out, status, result: json[0], zip, page, game };
}

test('a pack becomes a page with its own art and music, and none of our games', () => {
  const { folder, out, status, result, zip, game } = exported({
    'pack.txt': 'title: Night Shift\nworld: castle',
    'level1.txt': makeLevel({ ...STROLL, notes: 'The catch is the key.' }),
    'level2.txt': makeLevel({ ...STROLL, world: 'temple' }),
  });
  expect([status, result]).toEqual([0, { file: folder, out, levels: 2, problems: [] }]);
  const paths = Object.keys(zip);
  expect(paths.length).toBeLessThan(1000);
  const named = (pattern) => [...new Set(paths.flatMap((path) => pattern.exec(path)?.[1] ?? []))].sort();
  expect(named(/^atlas-(?:ricky-)?([a-z]+)/)).toEqual(['castle', 'ricky', 'temple']);
  const tunes = paths.filter((path) => path.endsWith('.ogg') && zip[path].length > 100_000);
  expect(tunes.map((path) => /\/([a-z]+)/.exec(path)[1]).sort()).toEqual(['castle', 'temple']);
  expect(JSON.stringify(game)).not.toContain('The catch');

  // A message's id is quoted with backticks only where code asks for it.
  const code = paths.flatMap((path) => (path.endsWith('.js') ? strFromU8(zip[path]) : [])).join('');
  expect(code).toContain('`pause.title`');
  for (const id of [
    'title.workshop',
    'editor.save',
    'title.arcade',
    'title.adventures',
    'workshop.edit',
    'challenge.send',
  ]) {
    expect(code.includes(`\`${id}\``), id).toBe(false);
  }

  const before = readFileSync(out);
  const again = ricky('export', folder, '--out', out);
  expect([again.status, readFileSync(out).equals(before)]).toEqual([1, true]);
  expect(again.stderr).toContain('already there');
});

test("other people's words are never markup in the page", () => {
  const words = `"'></title></script><!--<script src=x>$& \${1} &lt;`;
  const { page, game } = exported({
    'pack.txt': ['title', 'author', 'about', 'story', 'ending'].map((label) => `${label}: ${words}`).join('\n'),
    'level1.txt': makeLevel({ ...STROLL, name: words, hint: words }),
  });
  const plain = exported({ 'level1.txt': makeLevel(STROLL) });
  const marksIn = (text) => text.replace(/\{"storageName".*\}/, '').match(/[<>"]/g).length + text.split('<').length;
  expect(marksIn(page)).toBe(marksIn(plain.page));
  expect(game.pack).toMatchObject({ name: words, story: words, files: [{ level: { name: words, hint: words } }] });
});

test('a new version keeps its place in storage, and another game has another', () => {
  const placeOf = (packText, level) =>
    exported({ 'pack.txt': packText, 'level1.txt': makeLevel(level) }).game.storageName;
  const other = board('X.KD', FLOOR);
  expect(placeOf('title: A', STROLL)).toBe(placeOf('title: A', other));
  expect(new Set([placeOf('title: B', STROLL), placeOf('', STROLL), placeOf('', other)]).size).toBe(3);
});

test('a pack with an invalid or unwinnable level is refused, and each is named', () => {
  const { folder, status, result, zip } = exported({
    'level1.txt': makeLevel(STROLL),
    'level2.txt': makeLevel(board('X.D', FLOOR)),
    'level3.txt': makeLevel({ ...board('XK-D', FLOOR), name: 'Walled in' }),
  });
  expect([status, result.out, zip]).toEqual([1, null, undefined]);
  expect(result.problems).toMatchObject([
    { file: join(folder, 'level2.txt'), code: 'no-key' },
    { file: join(folder, 'level3.txt'), code: 'unwinnable', message: expect.stringContaining('Walled in') },
  ]);
});

test('what is no pack, or no name for a zip, gets a message', () => {
  expect(exported({}).result.problems).toMatchObject([{ code: 'empty-pack' }]);
  const out = join(scratchFolder(), 'game.zip');
  expect(ricky('export', 'nowhere', '--out', out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such'),
  });
  expect(ricky('export', 'levels', '--out', 'level1.txt').status).toBe(2);
});
