import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { board, fixtureText, sampleLevel } from '../support/boards.ts';

const CLEAN = fixtureText('as-typed/same/clean.txt').split('\n');
const [FULL, LEGEND] = [CLEAN.slice(0, 20), CLEAN.slice(20, 23)];
/** Eighteen rows of air above the only two that hold anything. */
const SPARSE = sampleLevel('stroll').grid;

const parse = (lines) => parseLevel(`${lines.join('\n')}\n`);
const placed = ({ problems }) =>
  problems.map(({ severity, code, line, column }) => `${line}:${column} ${severity} ${code}`);
const cutShort = (row) => row.replace(/0+$/, '');
const spaces = (row) => cutShort(row).replaceAll('0', ' ');
const cells = (row) => [...row].map((symbol) => symbol.replace('0', ''));

const SPELLINGS = {
  'clean rows': (row) => row,
  'lower case, and B': (row) => row.replace(/[HKXWMV]/g, (letter) => letter.toLowerCase()).replace('b', 'B'),
  'O for air': (row) => row.replaceAll('0', 'O'),
  'o for air, cut short': (row) => (cutShort(row) || '0').replaceAll('0', 'o'),
  'dots for air': (row) => row.replaceAll('0', '.'),
  'dots joined into ellipses': (row) => row.replaceAll('0', '.').replaceAll('...', '…'),
  'spaces for air': spaces,
  'spaces for air, to the full width': (row) => row.replaceAll('0', ' '),
  'no-break spaces for air': (row) => spaces(row).replaceAll(' ', '\u00A0'),
  'rows cut short': (row) => cutShort(row) || '0',
  'long dashes': (row) => row.replace('-', '–').replaceAll('-', '—'),
  'spaces after rows': (row) => `${row}  \t`,
  'indented rows': (row) => `    ${row}`,
  'a space between symbols': (row) => [...row].join(' '),
  'cells with tabs': (row) => cells(row).join('\t'),
  'cells with commas': (row) => cells(row).join(','),
  'cells with semicolons and 0': (row) => [...row].join(';'),
  'quoted cells': (row) => `"${cells(row).join('","')}"`,
};

const SURROUNDINGS = {
  nothing: [[], []],
  'the legend': [[], LEGEND],
  'the legend with no gap': [[], LEGEND.slice(1)],
  'empty lines': [
    ['', ''],
    ['', ''],
  ],
  'a title': [['The Mine', ''], LEGEND],
  'a title of symbols': [['Doom'], LEGEND],
  'a title with no vowel': [['BMX'], []],
  'an underlined title': [['The Mine', '========'], LEGEND],
  'column numbers': [['12345678901234567890'], []],
  'a code fence': [['```'], ['```']],
};

describe.each(Object.entries(SPELLINGS))('with %s', (_, spell) => {
  test.each(Object.entries(SURROUNDINGS))('and %s around them, it is the same level', (_, [above, below]) => {
    for (const grid of [FULL, SPARSE]) {
      const parsed = parse([...above, ...grid.map(spell), ...below]);
      expect([parsed.level?.grid, parsed.problems]).toEqual([grid, []]);
    }
  });
});

describe('is the same level', () => {
  const floating = board('X.K.D', '-----', '', '').grid;
  const raised = [...FULL.slice(2), FULL[1], FULL[1]];
  const roofed = FULL.with(0, '-'.repeat(20));
  test.each([
    ['with an empty line after every row', FULL.flatMap((row) => [row, '']), FULL],
    ['with one empty line between rows', FULL.toSpliced(7, 0, ''), FULL],
    ['with a divider under twenty rows', [...FULL, '', '-'.repeat(20), 'Notes'], FULL],
    ['under a title with punctuation', ['--- Doom! ---', ...FULL], FULL],
    ['with a signature under spaces for air', [...SPARSE.map(spaces), '- Bob'], SPARSE],
    ...['spaces for air, to the full width', 'cells with commas'].map((spelling) => [
      `under a title underlined with dashes, with ${spelling} and empty rows at the end`,
      ['The Mine', '--------', ...floating.map(SPELLINGS[spelling])],
      floating,
    ]),
    [
      'from a sheet with a gap under its title',
      ['The Mine', '', ...raised.map(SPELLINGS['cells with commas'])],
      raised,
    ],
    ['with a ceiling under its title', ['The Mine', ...roofed.map(spaces)], roofed],
    ['with a short last row that Ricky stands on', board('X.K.D', '--').grid.map(spaces), board('X.K.D', '--').grid],
    ['from a sheet that ends in empty rows', ['', '', ...floating.map(SPELLINGS['cells with commas'])], floating],
  ])('%s', (_, lines, grid) => {
    const parsed = parse(lines);
    expect([parsed.level.grid, parsed.problems]).toEqual([grid, []]);
  });
});

describe('where two readings make sense, a warning names the line', () => {
  test.each([
    ['spaces for air in a double-spaced file', FULL.flatMap((row) => [spaces(row), '']), 3],
    ['the same with only two rows in use', SPARSE.flatMap((row) => [spaces(row), '']), 1],
    ['a divider under 19 rows', [...FULL.slice(1), '', '-'.repeat(20)], 21],
    ['a short divider under 19 rows', [...FULL.slice(1), '-----'], 20],
    ['-- under 19 rows with spaces for air', [...FULL.slice(1).map(spaces), '--'], 20],
    ['... under 19 rows with spaces for air', [...FULL.slice(1).map(spaces), '...'], 20],
    ['a ceiling or an underline', ['The Mine', '-'.repeat(20), ...FULL.slice(1).map(spaces), ' '.repeat(20)], 2],
    ['a divider under spaces for air', [...SPARSE.map(spaces), '', '-'.repeat(20)], 22],
    ['a first row of unknown characters', ['#'.repeat(20), ...FULL.slice(1)], 1],
    ['a note between rows', FULL.toSpliced(5, 0, 'the hard part'), 6],
    ['-- joined into a long dash', FULL.with(3, FULL[3].replaceAll('--', '—')), 4],
  ])('%s', (_, lines, line) => {
    const doubts = parse(lines).problems.filter(({ code }) => code === 'ambiguous-line');
    expect(doubts).toMatchObject([{ severity: 'warning', line, message: expect.stringContaining(`Line ${line} `) }]);
  });
});

describe('problems', () => {
  const edited = (row, text) => FULL.with(row, text.padEnd(20, '0'));

  test.each([
    ['an unknown character', edited(1, '00#'), ['2:3 warning unknown-character'], FULL],
    [
      'an emoji',
      edited(1, `0😀0#${'0'.repeat(16)}`),
      ['2:2 warning unknown-character', '2:4 warning unknown-character'],
      FULL,
    ],
    ['symbols past column 20', edited(1, `${FULL[1]}H-`), ['2:21 warning too-wide'], FULL],
    ['rows past row 20', [...FULL, FULL[4], FULL[5]], ['21:1 warning too-many-rows'], FULL],
    [
      '19 rows and the legend',
      [...FULL.slice(1), ...LEGEND],
      ['19:1 warning too-few-rows'],
      [...FULL.slice(1), FULL[1]],
    ],
    ['a low dropper', edited(1, '0V'), ['2:2 warning dropper-below-top']],
    ['a walker in the air', edited(1, '00M'), ['2:3 warning walker-without-floor']],
    ['no start', edited(18, '0'), ['1:1 error no-start']],
    ['two starts', edited(1, 'X'), ['19:2 error several-starts']],
    ['no key', edited(2, '0'), ['1:1 error no-key']],
    ['no door', board('XK', '--').grid, ['1:1 error no-door']],
    ['a small d for the door', board('XK.d', '----').grid, ['19:4 error no-door']],
  ])('%s', (_, lines, expected, grid = lines) => {
    const parsed = parse(lines);
    expect([placed(parsed), parsed.level.grid]).toEqual([expected, grid]);
  });

  test.each([
    ['under a title, double-spaced', (rows) => ['The Mine', '', ...rows.flatMap((row) => [row, ''])], '5:3'],
    ['indented', (rows) => rows.map((row) => `    ${row}`), '2:7'],
    ['in a spreadsheet', (rows) => rows.map((row) => [...row].join(';')), '2:5'],
  ])('are placed in the file as saved: %s', (_, save, place) => {
    expect(placed(parse(save(edited(1, '00#'))))).toEqual([`${place} warning unknown-character`]);
  });

  test.each([
    [' \n\n', 'empty-file'],
    ['Buy milk\nand eggs\n', 'no-grid'],
  ])('%j has no level', (text, code) => {
    expect(parseLevel(text)).toMatchObject({ level: null, problems: [{ severity: 'error', code }] });
  });
});

describe('the text around the grid', () => {
  test('sets fields from above or below, in any letter case', () => {
    const { level } = parse(['NAME: The Mine', ...FULL, 'Author:Zoë', 'hint:  Wait: then run ']);
    expect(level).toMatchObject({ name: 'The Mine', author: 'Zoë', hint: 'Wait: then run', notes: '' });
  });

  test('gives the name by its title, unless name: does', () => {
    expect(parse(['# Doom', ...FULL]).level).toMatchObject({ name: 'Doom', notes: '' });
    expect(parse(['Doom', ...FULL, 'name: Gloom']).level).toMatchObject({ name: 'Gloom', notes: 'Doom' });
  });

  test('is kept as notes, without the legend', () => {
    expect(parse([...FULL, '', 'To do:', '', '  more spikes', ...LEGEND]).level.notes).toBe('To do:\n\n  more spikes');
  });

  test('may run to any number of lines, but the grid is within the first thousand', () => {
    const notes = Array(5000).fill('a note');
    const { level, problems } = parse([...FULL, ...notes, 'hint: Last', ...LEGEND]);
    expect([level, problems]).toMatchObject([{ grid: FULL, hint: 'Last', notes: notes.join('\n') }, []]);
    expect(parse([...notes, ...FULL]).problems[0].message).toContain('no grid in its first 1000 lines');
  });

  test('loses the quotes and separators of a spreadsheet', () => {
    const { level } = parse([...FULL.map((row) => cells(row).join(',')), '"name: Up, ""up""",,,', 'author:,Ann,,']);
    expect(level).toMatchObject({ name: 'Up, "up"', author: 'Ann' });
  });
});

describe('a written level', () => {
  test('ends with the legend', () => {
    expect(makeLevel(board('XKD', '---')).trimEnd().split('\n').slice(-2)).toEqual(LEGEND.slice(1));
  });

  test('reads back the same', () => {
    const row = fc.oneof(
      fc.string({ unit: fc.constantFrom(...'0000--HKD?WMVdb'), minLength: 20, maxLength: 20 }),
      fc.constantFrom(...[...'0-HWd'].map((symbol) => symbol.repeat(20))),
    );
    const grid = fc.array(row, { minLength: 19, maxLength: 19 }).map((rows) => rows.toSpliced(9, 0, FULL[18]));
    const field = fc.string({ unit: 'grapheme' }).map((text) => text.replace(/\s+/g, ' ').trim());
    const note = fc.oneof(fc.lorem(), fc.constantFrom('-'.repeat(20), FULL[3], 'a, b; c', 'Doom', '  indented'));
    const notes = fc.array(note).map((lines) => lines.join('\n'));
    fc.assert(
      fc.property(fc.record({ grid, name: field, author: field, hint: field, notes }), (level) => {
        expect(parseLevel(makeLevel(level)).level).toEqual(level);
      }),
      { numRuns: 200 },
    );
  });
});
