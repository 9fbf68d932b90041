import { expect, test } from 'vitest';
import { PAGE_URL } from '../../app/desktop/app-url.ts';
import { answer } from '../../app/host/requests.ts';
import { FRESH_DOCUMENTS } from '../../app/profile/documents.ts';

/** Every handler answers with its own name and argument. */
const handlers = new Proxy({}, { get: (_, name) => (argument) => [name, argument] });

test.each([
  ['start', null],
  ['quit', null],
  ['set-fullscreen', true],
  ['export-text', { fileName: 'replay.ricky', text: 'ricky-replay 1\n' }],
  ['open-pack', 'pack/Мои уровни'],
  ['write-level', { packId: 'campaign', fileName: 'Level 2.TXT', text: '', expected: null }],
  ...Object.entries(FRESH_DOCUMENTS).map(([name, document]) => ['save', { name, document }]),
])('a well-formed %s from the game reaches its handler', (name, argument) => {
  expect(answer(handlers, PAGE_URL, name, argument)).toEqual([name, argument]);
});

test.each([undefined, 'about:blank', 'file:///index.html', 'https://game/index.html', 'ricky://other/index.html'])(
  'a request from %s is refused',
  (sender) => {
    expect(() => answer(handlers, sender, 'start', null)).toThrow('the sender is not the game');
  },
);

test.each([['erase'], ['constructor'], ['__proto__'], [['start']], [null]])('there is no request %j', (name) => {
  expect(() => answer(handlers, PAGE_URL, name, null)).toThrow('no such request');
});

test.each([
  ['start', {}],
  ['set-fullscreen', 'yes'],
  ['export-text', { fileName: '../replay.ricky', text: '' }],
  ...['pack/..', 'pack/../..', 'pack/a/b', 'pack/a\\b', 'pack/', '/tmp'].map((packId) => ['open-pack', packId]),
  ['read-level', { packId: 'campaign', fileName: '../profile/settings.json' }],
  ['trash-level', { packId: 'campaign', fileName: '..' }],
  ['write-level', { packId: 'campaign', fileName: 'autorun.sh', text: '', expected: null }],
  ['swap-levels', { packId: 'campaign', fileName: 'level1.txt', otherName: '../level2.txt' }],
  ['import-file', { fileName: 'level1.txt', bytes: 'text' }],
  ['save', null],
  ['save', { name: '../progress', document: FRESH_DOCUMENTS.progress }],
  ['save', { name: 'high-scores', document: FRESH_DOCUMENTS.progress }],
  ['save', { name: 'progress', document: { ...FRESH_DOCUMENTS.progress, version: 99 } }],
  ['save', { name: 'progress', document: FRESH_DOCUMENTS.progress, path: 'elsewhere' }],
])('%s with %j is malformed', (name, argument) => {
  expect(() => answer(handlers, PAGE_URL, name, argument)).toThrow(`malformed ${name} request`);
});
