import { describe, expect, test } from 'vitest';
import { holdsGrid, makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { levelTextsIn } from '../../app/game/formats/several-levels.ts';
import { fixtureText, sampleLevel } from '../support/boards.ts';

const FULL = fixtureText('as-typed/same/clean.txt').split('\n').slice(0, 20);
const SPARSE = sampleLevel('stroll').grid;
const BELTS = SPARSE.map((row, index) => (index === 19 ? '>>>>----------------' : row));
const ALL_BELTS = SPARSE.map((row) => `>${row.slice(0, 19)}`);

const parse = (lines) => parseLevel(`${lines.join('\n')}\n`);
const spaces = (row) => row.replaceAll('0', ' ').trimEnd();
const quoted = (marks) => (lines) => lines.map((line) => `${marks}${line}`.trimEnd());
const tagged = (open, close) => (lines) => `${open}${lines.join('\n')}${close}`.split('\n');

const WRAPPINGS = {
  '> ': quoted('> '),
  '>': quoted('>'),
  '>> ': quoted('>> '),
  '> > ': quoted('> > '),
  'tags on the rows': tagged('[code]', '[/code]'),
  'tags on lines of their own': tagged('[CODE=text]\n', '\n[/CODE]'),
  'a fence on the rows': tagged('```', '```'),
  'a fence with a language': tagged('```text\n', '\n```'),
  'tags in a quotation': (lines) => quoted('> ')(tagged('[code]', '[/code]')(lines)),
  'colour codes': (lines) => lines.map((line) => `\u001B[1;32m${line}\u001B[0m`),
  'a quotation in tags': (lines) => tagged('[quote][code]', '[/code][/quote]')(quoted('> ')(lines)),
};

describe.each(Object.entries(WRAPPINGS))('wrapped in %s', (_, wrap) => {
  test.each([
    ['a bare grid', FULL],
    ['spaces for air', SPARSE.map(spaces)],
    ['cells', FULL.map((row) => [...row].join(','))],
    ['a title and a hint', ['The Mine', ...FULL, 'hint: Run']],
    ['a file that the game wrote', makeLevel({ ...parse(FULL).level, name: 'Mine' }).split('\n')],
    ['a row that starts with belts', [...BELTS, 'rules: 2']],
    ['a belt at the start of every row', [...ALL_BELTS, 'rules: 2']],
  ])('%s is the same level', (_, lines) => {
    const [{ level, problems }, clean] = [parse(wrap(lines)), parse(lines)];
    expect([level, problems]).toEqual([clean.level, []]);
  });
});

test.each(['quoted-mail', 'forum-code-tags'])('%s.txt is the same level, with no name', (name) => {
  expect(parseLevel(fixtureText(`faults/${name}.txt`))).toMatchObject({
    level: { grid: FULL, name: '' },
    problems: [],
  });
});

test('a `>` before every row is a belt only if the rows have room for it', () => {
  expect(parse([...ALL_BELTS, 'rules: 2']).level.grid).toEqual(ALL_BELTS);
  expect(parse([...quoted('>')(BELTS), 'rules: 2']).level.grid).toEqual(BELTS);
});

test('a problem in a paste has its column in the file', () => {
  const { problems } = parse(WRAPPINGS['tags in a quotation'](FULL.with(0, `#${FULL[0].slice(1)}`)));
  expect(problems).toMatchObject([{ code: 'unknown-character', line: 1, column: 9 }]);
});

test('marks that are not round the grid stay in the notes', () => {
  const notes = ['> Too hard, said Ann', '[code]', 'walk right', '[/code]'];
  expect(parse([...FULL, 'name: Mine', ...notes]).level.notes).toBe(notes.join('\n'));
});

describe('several levels in a file', () => {
  test('two-levels.txt gives the first, names the line of the next, and loses nothing when saved', () => {
    const { level, problems } = parseLevel(fixtureText('faults/two-levels.txt'));
    expect(level).toMatchObject({ grid: FULL, name: 'First' });
    expect(problems).toMatchObject([{ severity: 'warning', code: 'several-levels', line: 24 }]);
    expect([...levelTextsIn(makeLevel(level))].map((text) => parseLevel(text).level.name)).toEqual(['First', 'Second']);
  });

  const written = (grid, name, more) => makeLevel({ ...parse(grid).level, name, ...more }).split('\n');
  test.each([
    [
      'as the game writes them',
      [written(SPARSE, 'One'), written(FULL, 'Two'), written(BELTS, '', { grid: BELTS, rules: 2 })],
    ],
    [
      'with titles',
      [
        ['Meadow', ...FULL, ''],
        ['Mine', ...SPARSE, ''],
        ['Castle', ...FULL],
      ],
    ],
    [
      'with fields above',
      [
        ['name: One', ...FULL, ''],
        ['name: Two', 'rules: 2', ...BELTS],
      ],
    ],
    [
      'with a name for the second alone',
      [
        [...FULL, ''],
        [...SPARSE, 'name: Two'],
      ],
    ],
    ['with nothing between them', [FULL, SPARSE, FULL]],
    [
      'with spaces for air',
      [
        [...SPARSE.map(spaces), 'name: Small'],
        [...FULL.map(spaces), 'name: Large'],
      ],
    ],
    ['in tags', [FULL, SPARSE].map(WRAPPINGS['tags on the rows'])],
    [
      'in a mail',
      [
        [...FULL, 'name: One', ''],
        [...SPARSE, 'name: Two'],
      ].map(quoted('> ')),
    ],
    ['past the lines that are searched', Array.from({ length: 60 }, (_, index) => written(FULL, `Number ${index}`))],
  ])('%s, each is what it would be alone', (_, levels) => {
    const text = levels.flat().join('\n');
    expect([...levelTextsIn(text)].map(parseLevel)).toEqual(levels.map(parse));
    const { level, problems } = parseLevel(text);
    expect({ ...level, notes: '' }).toEqual(parse(levels[0]).level);
    expect(problems.map(({ code }) => code)).toEqual(['several-levels']);
  });
});

test.each([
  'My pack\n-------\n\nHave fun\n...\n',
  'Night Shift\n===========\nv1.0\n\n- Bob\n----\nxx\n',
  'Scores\n1000\n2000\n',
])('a read-me with rules and dots holds no grid: %j', (text) => {
  expect(holdsGrid(parseLevel(text))).toBe(false);
});
