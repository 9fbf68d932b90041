import { expect, test } from 'vitest';
import { PAGE_URL } from '../../app/desktop/app-url.ts';
import { answerPage } from '../../app/desktop/requests.ts';

const chosen = { packId: 'campaign', fileName: 'Level 2.TXT', digest: '', copies: 1 };

/** Every handler answers with its own name and argument. */
const handlers = new Proxy({}, { get: (_, name) => (argument) => [name, argument] });

test.each([
  ['start', null],
  ['quit', null],
  ['set-fullscreen', true],
  ['export-text', { fileName: 'replay.ricky', text: 'ricky-replay 1\n' }],
  ['open-pack', 'pack/Мои уровни'],
  ['replace-level', { chosen, text: '' }],
  ['save', { to: 'settings', settings: { captions: true } }],
])('a well-formed %s from the game reaches its handler', (name, argument) => {
  expect(answerPage(handlers, PAGE_URL, name, argument)).toEqual([name, argument]);
});

test.each([undefined, 'about:blank', 'file:///index.html', 'https://game/index.html', 'ricky://other/index.html'])(
  'a request from %s is refused',
  (sender) => {
    expect(() => answerPage(handlers, sender, 'start', null)).toThrow('the sender is not the game');
  },
);

test.each([['erase'], ['constructor'], ['__proto__'], [['start']], [null]])('there is no request %j', (name) => {
  expect(() => answerPage(handlers, PAGE_URL, name, null)).toThrow('no such request');
});

test.each([
  ['start', {}],
  ['set-fullscreen', 'yes'],
  ['export-text', { fileName: '../replay.ricky', text: '' }],
  ['read-level', { ...chosen, fileName: '../profile/settings.json' }],
  ['trash-level', { ...chosen, fileName: '..' }],
  ['add-level', { packId: 'campaign', fileName: 'a\\level1.txt', text: '' }],
  ['move-level', { one: chosen, other: { ...chosen, fileName: '../level2.txt' } }],
  ['receive-files', [{ fileName: 'level1.txt', bytes: 'text' }]],
  ['save', null],
  ['save', { to: '../progress', rollDistance: 1 }],
  ['save', { to: 'high-scores', rollDistance: 1 }],
  ['save', { to: 'level', id: '../settings', record: { version: 1, best: null } }],
  ['save', { to: 'progress', rollDistance: 1, path: 'elsewhere' }],
])('%s with %j is malformed', (name, argument) => {
  expect(() => answerPage(handlers, PAGE_URL, name, argument)).toThrow(`malformed ${name} request`);
});
