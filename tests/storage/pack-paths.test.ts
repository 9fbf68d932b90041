import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chosenIn } from '../../app/game/pack.ts';
import { backUp } from '../../app/host/backups.ts';
import { exportPack } from '../../app/host/exports.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { duplicateLevel, moveLevel, trashLevel } from '../../app/storage/level-edits.ts';
import { changeDetails, readDetails } from '../../app/storage/pack-edits.ts';
import { windowOn } from '../host/window-on.ts';
import { levelText, scratchLibrary } from './scratch-library.ts';

const FORKED = 'about: Damp\r\npath: 1, 2 or 3, 4\r\nBranch = 5 from 2\r\nsecret: 6 from 5\r\n';
const levelsNamed = (names) =>
  Object.fromEntries([...names].map((name, index) => [`Caves/level${index + 1}.txt`, levelText(name)]));

/** By the levels' names, so that it is the same whatever their numbers are. */
function shapeOf({ files, graph, textProblems }) {
  expect(textProblems.filter(({ code }) => code === 'bad-pack-line')).toEqual([]);
  const name = (number) => files.find((file) => file.number === number).level.name;
  const nodes = graph.nodes.map(
    ({ number, role, after }) => `${name(number)}${role === 'main' ? '' : role[0]}<${after.map(name).sort().join('')}`,
  );
  return nodes.sort().join(' ');
}
const SHAPE = 'A< B<A C<A D<BC Eb<B Fs<E';

function caves(text = FORKED) {
  const { library, packIn, path } = scratchLibrary({ ...levelsNamed('ABCDEF'), 'Caves/pack.txt': text });
  const pack = () => packIn('Caves');
  const chosen = (name) =>
    chosenIn(
      pack(),
      pack().files.find(({ level }) => level.name === name),
    );
  return { library, pack, chosen, text: (encoding = 'utf8') => readFileSync(path('own/Caves/pack.txt'), encoding) };
}

test('the lines go with the levels wherever those are moved', () => {
  const { library, pack, chosen, text } = caves();
  for (const [one, other] of ['FA', 'BD', 'EC', 'AE']) {
    moveLevel(library, chosen(one), chosen(other));
    expect(shapeOf(pack())).toBe(SHAPE);
  }
  expect(text()).toMatch(/^about: Damp\r\npath: .*\r\n/);
});

test('a line that a move does not touch stays as it was typed, and an older encoding keeps its accents', () => {
  const { library, chosen, text } = caves(Buffer.from(FORKED.replace('Damp', 'Marées'), 'latin1'));
  moveLevel(library, chosen('C'), chosen('D'));
  expect(text('latin1')).toContain('about: Marées\r\npath: 1, 2 or 4, 3\r\nBranch = 5 from 2\r\n');
});

test.each([
  ['A', FORKED, 'B< C< D<BC Eb<B Fs<E'],
  ['B', FORKED, 'A< C<A D<C Eb<A Fs<E'],
  ['D', FORKED, 'A< B<A C<A Eb<B Fs<E'],
  ['E', FORKED, 'A< B<A C<A D<BC Fs<B'],
  ['F', FORKED, 'A< B<A C<A D<BC Eb<B'],
  ['D', 'path: 1, 2, 4-6\npath: 1, 3, 4', 'A< B<A C<A E<BC F<E'],
  ['C', 'path: 1-3\npath: 3-6', 'A< B<A D<B E<D F<E'],
  ['A', 'branch: 6 from 1', 'B< C<B D<C E<D Fb<B'],
])('deleting %s from %j closes the gap', async (name, text, shape) => {
  const { library, pack, chosen } = caves(text);
  await trashLevel(library, chosen(name));
  expect(shapeOf(pack())).toBe(shape);
});

test.each([FORKED, 'branch: 5 from 2\nsecret: 6 from 5'])('a duplicate comes at the end of the main path', (text) => {
  const { library, pack, chosen } = caves(text);
  duplicateLevel(library, chosen('E'));
  expect(shapeOf(pack())).toContain('E<D Eb<B');
});

test('the workshop writes the lines where they stood, and leaves them alone otherwise', () => {
  const { library, pack, text } = caves();
  changeDetails(library, pack().id, { about: 'Dry' });
  expect(readDetails(library, pack().id).details.paths).toBe('path: 1, 2 or 3, 4\nbranch: 5 from 2\nsecret: 6 from 5');
  changeDetails(library, pack().id, { paths: 'secret: 3  from 1 \nbranch: ' });
  expect(text()).toMatch(/^about: Dry\r\nsecret: 3 from 1\r\nid: /);
});

function windowWith(files) {
  const [shipped, data] = ['shipped', 'data'].map((name) => KeyValueFolder.holding(name, {}));
  const window = windowOn({ shipped, data, own: KeyValueFolder.holding('own', files) });
  return { ...window, pack: () => window.library.readPack(window.library.packInFolder('Caves')) };
}

test('a zip and a backup carry the lines', async () => {
  const from = windowWith({ ...levelsNamed('ABCDEF'), 'Caves/pack.txt': FORKED });
  const [zipped, restored] = [windowWith({}), windowWith({})];
  const { packId } = await zipped.ask('receive-file', await exportPack(from.library, from.pack().id));
  await zipped.ask('keep-pack', packId);
  await restored.ask('restore-backup', (await backUp(from.services)).bytes);
  expect([zipped, restored].map(({ pack }) => shapeOf(pack()))).toEqual([SHAPE, SHAPE]);
});

test.each([
  ['ABCDEF', true],
  ['FEDCBA', false],
])("a backup's lines are added to the same pack in the order %s: %s", async (order, areAdded) => {
  const from = windowWith({ ...levelsNamed('ABCDEF'), 'Caves/pack.txt': FORKED });
  const here = windowWith(levelsNamed(order));
  await here.ask('restore-backup', (await backUp(from.services)).bytes);
  expect(here.pack().graph && shapeOf(here.pack())).toBe(areAdded ? SHAPE : undefined);
  expect(here.library.own.subfolder('Caves').fileNames().includes('restored pack.txt')).toBe(!areAdded);
});
