import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { cellsWith } from '../../app/game/level.ts';
import { scratchFolder } from '../storage/scratch.ts';
import { FLOOR, sampleLevel, second } from '../support/boards.ts';
import { ricky } from './ricky.ts';

function render(level, ...words) {
  const out = join(scratchFolder(), 'new folder', 'picture.PNG');
  const result = ricky('render', level, '--out', out, '--json', ...words);
  return { ...result, out, picture: existsSync(out) ? PNG.sync.read(readFileSync(out)) : undefined };
}

const pixel = ({ data, width }, x, y) => data.readUInt32BE((y * width + x) * 4);
const pointsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);

test("the level is drawn in the game's own art, and --scale only enlarges it", () => {
  const { status, json, out, picture } = render('levels/ladder.txt');
  expect([status, json]).toEqual([0, [{ file: 'levels/ladder.txt', out, problems: [] }]]);
  const [{ column, row }] = cellsWith(sampleLevel('ladder').grid, 'K');
  const key = PNG.sync.read(readFileSync('gfx/key.png'));
  const inked = pointsOf(key).filter(([x, y]) => pixel(key, x, y) & 0xff);
  expect(inked.map(([x, y]) => pixel(picture, column * 20 + x, row * 20 + y))).toEqual(
    inked.map(([x, y]) => pixel(key, x, y)),
  );

  const large = render('levels/ladder.txt', '--scale', '2').picture;
  expect([large.width, large.height]).toEqual([800, 800]);
  expect(pointsOf(large).find(([x, y]) => pixel(large, x, y) !== pixel(picture, x >> 1, y >> 1))).toBeUndefined();
});

test('a small room is drawn enlarged, with a cell of ground all round', () => {
  const { picture } = render('rules-3/two-storeys.txt');
  expect([picture.width, picture.height]).toEqual([13 * 40, 10 * 40]);
  const key = PNG.sync.read(readFileSync('gfx/key.png'));
  const inked = pointsOf(key).filter(([x, y]) => pixel(key, x, y) & 0xff);
  expect(inked.map(([x, y]) => pixel(picture, 7 * 40 + 2 * x, 7 * 40 + 2 * y))).toEqual(
    inked.map(([x, y]) => pixel(key, x, y)),
  );
});

test('a crate is drawn where it has landed when play begins', () => {
  const folder = scratchFolder({
    'high.txt': makeLevel(second('...C', '', 'XKD', FLOOR)),
    'low.txt': makeLevel(second('XKDC', FLOOR)),
  });
  const [high, low] = ['high.txt', 'low.txt'].map((name) => render(join(folder, name)).picture);
  expect(pointsOf(low).filter(([x, y]) => y < 360 && pixel(high, x, y) !== pixel(low, x, y))).toEqual([]);
});

test('--route draws where Ricky goes, and nowhere else', () => {
  const [plain, routed] = [[], ['--route']].map((words) => render('levels/stroll.txt', ...words).picture);
  const marked = pointsOf(plain).filter(([x, y]) => pixel(plain, x, y) !== pixel(routed, x, y));
  const [{ row }] = cellsWith(sampleLevel('stroll').grid, 'X');
  expect([...new Set(marked.map(([, y]) => Math.floor(y / 20)))]).toEqual([row]);
});

test('a level with no route is still drawn, and the status says so', () => {
  const { status, stderr, picture } = render('levels/gallery-too-far.txt', '--route');
  expect([status, stderr, picture.width]).toEqual([1, expect.stringContaining('no route'), 400]);
});

test('a broken level is not drawn', () => {
  expect(render('as-typed/message/no-key.txt')).toMatchObject({
    status: 1,
    json: [{ out: null, problems: [{ code: 'no-key' }] }],
    picture: undefined,
  });
});

test.each([
  ['level2.txt', 2, 'ends in .png'],
  ['level2.txt/picture.png', 1, 'a file stands where its folder should be'],
])('--out %s is refused, and harms nothing', (out, status, words) => {
  const folder = scratchFolder({ 'level2.txt': 'mine' });
  expect(ricky('render', 'levels/stroll.txt', '--out', join(folder, out))).toMatchObject({
    status,
    stderr: expect.stringContaining(words),
  });
  expect([readdirSync(folder), readFileSync(join(folder, 'level2.txt'), 'utf8')]).toEqual([['level2.txt'], 'mine']);
});
