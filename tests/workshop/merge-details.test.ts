import { expect, test } from 'vitest';
import { mergeDetails } from '../../app/workshop/merge-details.ts';

const from = (firstNumber, world) => ({ world, firstNumber });
const base = { title: 'Caves', author: '', about: '', story: '', ending: '', paths: '', worlds: [from(1, 'mine')] };
const merge = (mine, theirs, winner = 'mine') =>
  mergeDetails({ base, mine: { ...base, ...mine }, theirs: { ...base, ...theirs } }, winner);

test('only what the player changed is written', () => {
  expect(merge({ about: 'Damp' }, { title: 'Grottoes', worlds: [] })).toEqual({
    change: { about: 'Damp' },
    conflicts: [],
  });
});

test('worlds that were added on both sides are all kept, and a removed one stays removed', () => {
  const { change, conflicts } = merge(
    { worlds: [from(1, 'mine'), from(5, 'temple')] },
    { worlds: [from(9, 'castle')] },
  );
  expect([change.worlds, conflicts]).toEqual([[from(5, 'temple'), from(9, 'castle')], []]);
});

test('the same change on both sides is no conflict', () => {
  const both = { title: 'Grottoes', worlds: [from(1, 'temple')] };
  expect(merge(both, both)).toEqual({ change: {}, conflicts: [] });
});

test('the winner takes the lines in conflict, and the other changes are kept either way', () => {
  const mine = { title: 'Mine', ending: 'Bravo', worlds: [from(1, 'temple')] };
  const theirs = { title: 'Theirs', worlds: [] };
  expect(merge(mine, theirs, 'mine')).toEqual({ change: mine, conflicts: ['title', 1] });
  expect(merge(mine, theirs, 'theirs').change).toEqual({ ending: 'Bravo' });
});
