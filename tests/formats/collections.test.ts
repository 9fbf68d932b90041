import { describe, expect, test } from 'vitest';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { levelTextsIn } from '../../app/game/formats/several-levels.ts';
import { verdictOf } from '../../app/solver/check-level.ts';
import { parTicksOf } from '../../app/solver/solve-level.ts';
import { fixtureText, sampleLevel } from '../support/boards.ts';

const FULL = fixtureText('as-typed/same/clean.txt').split('\n').slice(0, 20);
const GRID = sampleLevel('stroll').grid.join('\n');
const codesIn = (text) => parseLevel(text).problems.map(({ code }) => code);
const levelsIn = (text) => [...levelTextsIn(text)].map((each) => parseLevel(each).level);
const laidOut = (layout) => `${layout.replaceAll('|', '\n').replaceAll('GRID', GRID)}\n`;

describe('a collection', () => {
  test('collection-header.txt keeps each name and rules line with its own grid', () => {
    const text = fixtureText('faults/collection-header.txt');
    const levels = levelsIn(text);
    expect(levels.map(({ name, rules }) => [name, rules])).toEqual([
      ['Crate First', 2],
      ['Plain Second', undefined],
      ['Lever Third', 2],
    ]);
    expect(levels.map((level) => verdictOf(level).verdict)).toEqual(Array(3).fill('beatable'));
    expect([parTicksOf(parseLevel(text).level, 1), codesIn(text)]).toEqual([77, ['several-levels']]);
  });

  test('collection-titles.txt is named by its titles, and keeps its header as a note', () => {
    const text = fixtureText('faults/collection-titles.txt');
    expect(levelsIn(text).map(({ name }) => name)).toEqual(['Out', 'Back Again']);
    expect(parseLevel(text).level.name).toBe('Out');
    expect(levelsIn(text)[0].notes).toContain('; Garden set');
  });

  test.each([
    'Title: Set|Author: Ann||GRID|Title: One||GRID|Title: Two|rules: 2',
    'name: Set||GRID|name: One||GRID|name: Two|rules: 2',
    'My set||GRID||name: One||GRID||name: Two|rules: 2',
    'author: Ann||GRID|name: One|GRID|name: Two|rules: 2',
    'author: Ann||name: One|GRID||name: Two|rules: 2|GRID',
    'name: Set||name: One||GRID||name: Two|rules: 2||GRID',
    'My set||One|GRID||Two|GRID|rules: 2',
    '# My set||## One||GRID||## Two||GRID|rules: 2',
    'Level 1|One|GRID||Level 2|Two|GRID|rules: 2',
    'name: One|GRID|hint: Walk|name: Two|GRID|rules: 2',
    'One|GRID|hint: Walk||Two|GRID|rules: 2|hint: Run',
    'GRID||name: One|GRID||name: Two|rules: 2',
  ])('%s', (layout) => {
    const text = laidOut(layout);
    expect(levelsIn(text).map(({ name, rules }) => [name, rules])).toEqual([
      ['One', undefined],
      ['Two', 2],
    ]);
    expect([parseLevel(text).level.name, codesIn(text)]).toEqual(['One', ['several-levels']]);
  });

  test.each([
    ['name: Set||GRID||name: One||GRID||name: Two', 24],
    ['name: One||GRID|name: Two||GRID', 23],
    ['GRID||name: Two|GRID', 22],
  ])('%s has two readings, and a warning', (layout, line) => {
    expect(parseLevel(laidOut(layout)).problems[0]).toMatchObject({ code: 'ambiguous-heading', line });
  });
});

test('a Title line is the name, unless there is a name line', () => {
  expect(parseLevel(laidOut('GRID|Title: Out')).level).toMatchObject({ name: 'Out', notes: '' });
  expect(parseLevel(laidOut('Title: Out|GRID||name: In')).level).toMatchObject({ name: 'In', notes: 'Title: Out' });
});

describe('a level out of a chat', () => {
  test('chat-prefix.txt keeps its first row', () => {
    const { level, problems } = parseLevel(fixtureText('faults/chat-prefix.txt'));
    expect([level.name, problems, parTicksOf(level, 1)]).toEqual(['', [], 527]);
  });

  const STAMPS = [
    '[21:04, 03/02/2027] Ann Lee: ',
    '\u200E[03.02.27, 21:04:10] +44 7700 900123: ',
    '3/2/27, 9:04\u202FPM - Ann: ',
    '[21:04] <ann> ',
    '21:04 <@ann> ',
    '(21:04:10) Ann: ',
    'Ann (21:04): ',
    '<ann> ',
    'Ann: ',
    '小明：',
  ];
  test.each([
    ...STAMPS.map((stamp) => [`${stamp}before the first row`, stamp + FULL.join('\n')]),
    ...STAMPS.map((stamp) => [`${stamp}before every row`, FULL.map((row) => stamp + row).join('\n')]),
    ...['Ann — Today at 9:04 PM\n', 'Ann, [03.02.2027 21:04]\n', '[21:04] Ann: try this\n', '[21:04] Ann: ```'].map(
      (above) => [above, above + FULL.join('\n')],
    ),
  ])('%j', (_, text) => {
    expect(parseLevel(text)).toMatchObject({ level: { grid: FULL, name: '' }, problems: [] });
  });

  test('a note that quotes a row is no row of a whole grid', () => {
    const note = `It was: ${FULL[5]}`;
    expect(parseLevel([...FULL, note].join('\n'))).toMatchObject({ level: { grid: FULL, notes: note }, problems: [] });
  });
});

describe('a line that was meant as a rule', () => {
  test('keys-all-without-rules-line.txt is warned of, and is again once saved', () => {
    const { level, problems } = parseLevel(fixtureText('faults/keys-all-without-rules-line.txt'));
    expect(problems).toMatchObject([{ code: 'unread-rule', line: 22, message: expect.stringContaining('rules: 2') }]);
    expect([level.keys, codesIn(makeLevel(level))]).toEqual([undefined, ['unread-rule']]);
  });

  test.each([
    ['rules: 2|key: all', 'keys: all'],
    ['rules: 2|Keys: both', 'keys: all'],
    ['rules: 2|keys all', 'keys: all'],
    ['rules: 2|keys：all', 'keys: all'],
    ['rules: 2|All keys', 'keys: all'],
    ['rules: 2|pickup: fast', 'pickups: fast'],
    ['rules: 2|Pick-ups: ? slow', 'pickups: ? slow'],
    ['|pickups: fast', 'pickups: fast'],
    ['|rule: 2', 'rules: 2'],
    ['|rules 3', 'rules: 3'],
    ['|Rules: v2', 'rules: 2'],
    ['|rules: two', 'rules: 2'],
  ])('%s', (lines, meant) => {
    expect(parseLevel(laidOut(`GRID|${lines}`)).problems).toMatchObject([
      { severity: 'warning', code: 'unread-rule', line: 22, message: expect.stringContaining(`"${meant}"`) },
    ]);
  });

  test.each(['Key: all the way up', 'keys: any', 'Rules: 2 lives only', 'rules: 1', 'Pickups: be fast or lose them'])(
    '"%s" is only a note',
    (note) => expect(codesIn(laidOut(`GRID|${note}`))).toEqual([]),
  );
});

test('a megabyte of empty lines is an empty file, hides a grid below it, and is nothing under one', () => {
  const empty = '\n'.repeat(1_000_000);
  expect([codesIn(empty), codesIn(empty + GRID)]).toEqual([['empty-file'], ['no-grid']]);
  expect(parseLevel(GRID + empty)).toEqual(parseLevel(GRID));
});
