import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePackText, withPackId } from '../../app/game/formats/pack-text.ts';

const CLEAN = [
  'title: Night Shift: Tower',
  'author: Åsa',
  'about: Up.',
  'ending: Done!',
  'world: castle',
  'world: mine from 11',
];

test('every line is read, and a world may come round again', () => {
  expect(parsePackText([...CLEAN, 'world: castle from 21'].join('\n'))).toEqual({
    title: 'Night Shift: Tower',
    author: 'Åsa',
    about: 'Up.',
    ending: 'Done!',
    story: '',
    id: '',
    chapters: [
      { world: 'castle', firstNumber: 1, round: 1 },
      { world: 'mine', firstNumber: 11, round: 1 },
      { world: 'castle', firstNumber: 21, round: 2 },
    ],
    paths: [],
    problems: [],
  });
});

test.each([
  ['CRLF and empty lines', (lines) => `\r\n${lines.join('\r\n\r\n')}`],
  ['CR', (lines) => lines.join('\r')],
  [
    'capitals and spaces',
    (lines) => lines.map((line) => line.replace(/^\w+/, (label) => `  ${label.toUpperCase()} `)).join(' \n'),
  ],
  ['another order', (lines) => lines.toReversed().join('\n')],
  ['a heading and notes', (lines) => ['My pack', ...lines, 'Thanks: to all my friends'].join('\n')],
  ['worlds in other words', (lines) => lines.join('\n').replace('mine from 11', 'The Mine, from level 11.')],
])('it is the same with %s', (_, type) => {
  expect(parsePackText(type(CLEAN))).toEqual(parsePackText(CLEAN.join('\n')));
});

test.each([
  ['world: casle', 'castle'],
  ['world: mine from eleven', 'from'],
  ['world: meadow from 1', '1'],
  ['titel: Caves', 'title'],
  ['name: Caves', 'title'],
  ['title Caves', 'title'],
  ['author: Another', 'author'],
])('"%s" gets a warning with its line, and the rest is read', (line, words) => {
  const read = parsePackText(`author: Åsa\nworld: mine\n${line}\nending: Done!`);
  expect(read).toMatchObject({ author: 'Åsa', ending: 'Done!', chapters: [{ world: 'mine' }] });
  expect(read.problems).toMatchObject([{ severity: 'warning', line: 3, message: expect.stringContaining(words) }]);
});

test('writing the id changes nothing else', () => {
  const line = fc.oneof(fc.constantFrom(...CLEAN, 'ID: old', ''), fc.string());
  fc.assert(
    fc.property(fc.array(line), fc.constantFrom('\n', '\r\n', '\r'), (lines, end) => {
      const { problems: _, ...before } = parsePackText(lines.join(end));
      expect(parsePackText(withPackId(lines.join(end), 'new'))).toMatchObject({ ...before, id: 'new' });
    }),
  );
});

test("a line in a terminal's colour codes is read as the plain one", () => {
  expect(parsePackText('\u001B[32mabout: Caves\u001B[0m\n')).toMatchObject({ about: 'Caves', problems: [] });
});
