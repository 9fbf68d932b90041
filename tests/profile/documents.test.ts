import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { changeSchema } from '../../app/profile/change-schema.ts';
import { DOCUMENT_NAMES, FRESH_DOCUMENTS, FRESH_RECORD } from '../../app/profile/documents.ts';
import { MIGRATIONS } from '../../app/profile/migrations.ts';
import { upToDateChange } from '../../app/profile/outdated-change.ts';
import { readDocument } from '../../app/profile/read-document.ts';
import { fixturePath, fixtureText } from '../support/boards.ts';

const FRESH = { ...FRESH_DOCUMENTS, level: FRESH_RECORD };
const text = (kind, version = 1) => fixtureText(`profile/version-${version}/${kind}.json`);
const stored = (kind, version) => JSON.parse(text(kind, version));
const migrated = (kind) => readDocument(kind, stored(kind));

test.each([...DOCUMENT_NAMES, 'level'])('%s has a fixture of each version, and each opens', (kind) => {
  expect(MIGRATIONS[kind]).toHaveLength(FRESH[kind].version - 1);
  expect(readDocument(kind, FRESH[kind]).document).toEqual(FRESH[kind]);
  for (let version = 1; version <= FRESH[kind].version; version++) {
    expect(readdirSync(fixturePath(`profile/version-${version}`))).toContain(`${kind}.json`);
    expect(readDocument(kind, stored(kind, version)).document.version).toBe(FRESH[kind].version);
  }
  expect(readDocument(kind, stored(kind, FRESH[kind].version)).document).toEqual(stored(kind, FRESH[kind].version));
});

test('version 1 loses nothing on its way', () => {
  expect(migrated('high-scores').document.tables).toMatchObject(stored('high-scores').tables);
  expect(migrated('runs').document.kept).toMatchObject(stored('runs').runs);
  const { pack: owner, ...draft } = stored('draft').current;
  expect(Object.values(migrated('draft').document.kept)).toMatchObject([{ owner, ...draft }]);
  const games = Object.values(migrated('board-games').document.kept).map((game) => [game.owner, game.text]);
  expect(Object.fromEntries(games)).toEqual(stored('board-games').games);
  const { version: _, ...settings } = stored('settings');
  expect(migrated('settings').document).toMatchObject(settings);

  const { document, records } = migrated('progress');
  expect(records.map(([, { best }]) => best)).toEqual(Object.values(stored('progress').bests));
  expect(document.packs.campaign.wonBefore).toBe(stored('progress').reached.campaign);
});

test('a new action takes no key or button that the player has bound', () => {
  const old = stored('settings', 3);
  const { keys, buttons } = readDocument('settings', { ...old, keys: { ...old.keys, hint: ['KeyY'] } }).document;
  expect([keys.redo, buttons.redo]).toEqual([['KeyC', 'KeyV'], [6]]);
});

test('an old medal is marked only if no unaided time was ever set', () => {
  const old = stored('level', 2);
  const medalsWith = (marks) => readDocument('level', { ...old, best: { ...old.best, marks } }).document;
  expect([medalsWith([]), medalsWith(['slowed'])]).toMatchObject([
    { medal: 'silver', aidedMedal: null, gems: 1 },
    { medal: null, aidedMedal: 'silver', gems: 1 },
  ]);
});

test('a document passes through every step from its own version on', () => {
  const { version: _, ...today } = FRESH_DOCUMENTS.window;
  const seen = [];
  const chain = [1, 2].map((step) => (old) => seen.push([step, old.version]) && { document: { ...today, version: 1 } });
  readDocument('window', { version: 2 }, chain);
  expect(seen).toEqual([[2, 2]]);
  expect(readDocument('window', { version: 1 }, chain)).toMatchObject({ document: FRESH_DOCUMENTS.window, from: 1 });
  expect(seen.map(([step]) => step)).toEqual([2, 1, 2]);
});

test.each([
  ['null', 'null'],
  ['another document', text('progress')],
  ['small initials', text('high-scores').replace('ANN', 'ann')],
  ['a negative score', text('high-scores').replace('"score": 500', '"score": -500')],
  ['an unknown field', text('high-scores', 2).replace('{', '{"extra": 1,')],
])('high scores that hold %s are damaged', (_, json) => {
  expect(readDocument('high-scores', JSON.parse(json))).toBe('damaged');
});

test('a higher version is newer, whatever its shape', () => {
  expect(readDocument('progress', { version: 99, worlds: [] })).toBe('newer');
});

test('a win and a rebinding that the second release could not write are brought up to date', () => {
  const { keys, buttons } = stored('settings', 3);
  const old = [
    { to: 'level', id: '0'.repeat(24), record: stored('level', 2) },
    { to: 'settings', settings: { keys, buttons } },
  ];
  expect(old.map((change) => changeSchema.parse(upToDateChange(change)))).toMatchObject([
    { record: { medal: 'silver', gems: 1 } },
    old[1],
  ]);
});
