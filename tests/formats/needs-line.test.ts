import { expect, test } from 'vitest';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { IDEA_IDS } from '../../app/game/ideas/table.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import { editedText } from '../../app/workshop/level-editing.ts';
import { FLOOR, third } from '../support/boards.ts';

const PLAIN = third('XC4DKr', FLOOR);
const LEVEL = { ...PLAIN, needs: ['crate-on-plate', 'stack'] };
const ROWS = `${PLAIN.grid.join('\n')}\nrules: 3`;
const sheet = (last) => `${PLAIN.grid.map((row) => [...row].join()).join('\r\n')}\r\nrules: 3,,,\r\n${last},,,\r\n`;

test.each([
  makeLevel(LEVEL),
  `needs: crate-on-plate, stack\n${ROWS}`,
  `${ROWS}\nNEEDS = Crate-On-Plate;STACK.`,
  `${ROWS}\n# needs:crate_on_plate   stack`,
  `${ROWS}\nNeeds: crate on plate and stack`,
  `${ROWS}\nneeds: "crate–on–plate"，stack,`,
  `${ROWS}\nneeds: crateOnPlate\nneeds: stack, stack\nneeds:`,
  sheet('"needs: crate-on-plate, stack"'),
  sheet('needs:,crate-on-plate,stack'),
])('spelling %# gives the same needs', (text) => {
  expect(parseLevel(text)).toEqual({ level: LEVEL, problems: [] });
});

test('every id is read back, with only spaces between them', () => {
  expect(parseLevel(`${ROWS}\nneeds: ${IDEA_IDS.join(' ')}`).level.needs).toEqual(IDEA_IDS);
});

test('an unknown id gets a warning with its line, and outlives an edit', () => {
  const text = `needs: stack, smsh\n${ROWS}`;
  const { level, problems } = parseLevel(text);
  expect(level).toEqual({ ...PLAIN, needs: ['stack'], notes: 'needs: smsh' });
  expect(problems).toMatchObject([{ code: 'unknown-idea', line: 1, message: expect.stringContaining('"smsh"') }]);
  expect(parseLevel(editedText(text, { hint: 'Up' })).level).toEqual({ ...level, hint: 'Up' });
});

test('a note that begins with the word is kept as it was written', () => {
  const notes = '# Needs: a stack of work, I think';
  expect(parseLevel(`${ROWS}\n${notes}`).level).toEqual({ ...PLAIN, notes });
});

test('the line is no part of what the level is known by', () => {
  expect(levelIdOf(LEVEL)).toBe(levelIdOf(PLAIN));
});
