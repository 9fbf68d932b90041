import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { afterEach, describe, expect, test } from 'vitest';
import { proximity, proximitySetup } from '../../app/arcade/proximity/proximity.ts';
import { makeSavedGame, parseSavedGame } from '../../app/arcade/tabletop/saved-game.ts';
import { shownSeats } from '../../app/arcade/tabletop/seats.ts';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import { parsePackText } from '../../app/game/formats/pack-text.ts';
import { startup } from '../../app/host/shared-handlers.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { ENGLISH, speak } from '../../app/text/catalogue.ts';
import { LANGUAGES, languageFor, loadCatalogue } from '../../app/text/languages.ts';
import { windowOn } from '../host/window-on.ts';
import { levelText } from '../storage/scratch-library.ts';

const OTHERS = Object.keys(LANGUAGES).filter((tag) => tag !== 'en');

const shippedWords = readdirSync('levels', { recursive: true })
  .filter((path) => path.endsWith('.txt'))
  .flatMap((path) => {
    const text = readFileSync(`levels/${path}`, 'utf8');
    const { name, hint, title, about, ending } = path.endsWith('pack.txt')
      ? parsePackText(text)
      : (parseLevel(text).level ?? {});
    return [name, hint, title, about, ending].filter(Boolean);
  });

/** The values that a message takes, and the cases that its selects tell apart. */
function needsOf(message, language) {
  const needs = (parts) =>
    parts.flatMap(({ type, value, options = {}, pluralType }) => [
      ...(type === 0 || value === undefined ? [] : [value]),
      ...Object.entries(options).flatMap(([name, option]) => [
        ...(pluralType ? [] : [`${value} ${name}`]),
        ...needs(option.value),
      ]),
    ]);
  return [...new Set(needs(new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst()))].sort();
}

afterEach(() => speak(ENGLISH));

test('every catalogue is of a language that can be chosen', () => {
  const files = OTHERS.map((tag) => `${tag}.json`);
  expect(readdirSync('locales').sort()).toEqual([...files, 'en.json', 'levels'].sort());
  expect(readdirSync('locales/levels').sort()).toEqual(files.sort());
});

describe.each(OTHERS)('%s', async (tag) => {
  const { messages, shipped } = await loadCatalogue(tag);
  const without = (some, others) => some.filter((each) => !others.includes(each));
  const compare = (wanted, given) => ({ missing: without(wanted, given), unused: without(given, wanted) });

  test('has every message, and no other', () => {
    expect(compare(Object.keys(ENGLISH.messages), Object.keys(messages))).toEqual({ missing: [], unused: [] });
  });

  test("has every shipped pack's and level's words, and no others", () => {
    expect(shippedWords.length).toBeGreaterThan(100);
    expect(compare(shippedWords, Object.keys(shipped))).toEqual({ missing: [], unused: [] });
  });

  test('takes the same values in each message as English does', () => {
    for (const [id, message] of Object.entries(messages)) {
      expect(needsOf(message, tag), id).toEqual(needsOf(ENGLISH.messages[id], 'en'));
    }
  });
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr', 'es-419', 'en'], 'es'],
  [['en-GB', 'de'], 'en'],
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-TW'], 'en'],
  [['', 'C', 'not a tag', 'de'], 'de'],
  [[], 'en'],
])('for a system that wants %j, the language is %s', (wanted, chosen) => {
  expect(languageFor(wanted)).toBe(chosen);
});

test("the setting beats the system, and levels' problems and shipped packs follow it, but not a player's pack", async () => {
  const pack = 'title: The Golden Key\n';
  const window = windowOn({
    shipped: KeyValueFolder.holding('shipped', { 'pack.txt': pack, 'level1.txt': levelText('One', 'X.D') }),
    own: KeyValueFolder.holding('own', { 'Mine/pack.txt': pack }),
    data: KeyValueFolder.holding('data', {}),
    languages: ['de-CH'],
  });
  const { language, packs } = await startup(window.services);
  expect([language, ...packs.map(({ name }) => name)]).toEqual(['de', 'Der goldene Schlüssel', 'The Golden Key']);
  const campaign = await window.ask('open-pack', packs[0].id);
  expect(campaign.files[0].problems[0].message).toContain('keinen Schlüssel');

  expect(await window.ask('set-language', 'es')).toBe('es');
  expect(window.messages.findLast(({ type }) => type === 'pack').pack.files[0].problems[0].message).toContain(
    'no tiene llave',
  );
});

test("a side's default name is saved in English and follows the language, and any other name stays", async () => {
  speak(await loadCatalogue('es'));
  const text = makeSavedGame(proximity, { setup: proximitySetup('human', 'easy', 1), moves: [], played: 0 });
  expect(text).toContain('player 1: human, Blue\nplayer 2: easy, Red');
  speak(await loadCatalogue('de'));
  const namesIn = (saved) =>
    shownSeats(proximity, parseSavedGame(proximity, saved).setup.seats).map(({ name }) => name);
  expect(namesIn(text)).toEqual(['Blau', 'Rot']);
  expect(namesIn(text.replace('Red', 'Rojo').replace('Blue', 'Red'))).toEqual(['Red', 'Rojo']);
});

test('the pack for new levels follows the language, and one that was given a Spanish title keeps it', async () => {
  const { ask, services } = windowOn({
    shipped: KeyValueFolder.holding('shipped', {}),
    own: KeyValueFolder.holding('own', { 'Old/pack.txt': 'title: Mis niveles\n' }),
    data: KeyValueFolder.holding('data', {}),
    languages: ['de'],
  });
  await startup(services);
  await ask('add-level', { packId: await ask('own-pack'), fileName: 'level1.txt', text: levelText('One') });
  const names = async () => (await startup(services)).packs.slice(1).map(({ name }) => name);
  expect(await names()).toEqual(['Meine Level', 'Mis niveles']);
  await ask('save', { to: 'settings', settings: { language: 'en' } });
  expect(await names()).toEqual(['My levels', 'Mis niveles']);
});
