import { describe, expect, test } from 'vitest';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { makeReplay, parseReplay } from '../../app/game/formats/replay-text.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import { editedText } from '../../app/workshop/level-editing.ts';
import { FLOOR, fixtureText, moves, second, third } from '../support/boards.ts';

const LEVEL = third('456.RYT', '---H---', 'AX.H.KD', FLOOR);
const ROWS = LEVEL.grid.join('\n');
const sheet = (separator, blank = '0') =>
  [
    ...LEVEL.grid.map((row) => [...row.replaceAll('0', blank)].map((cell) => cell.trim())),
    ['rules: 3', ...Array(19).fill('')],
  ]
    .map((cells) => cells.join(separator))
    .join('\r\n');

describe('a level', () => {
  test.each([
    ['as the game writes it', makeLevel(LEVEL)],
    ['with a small a', `${ROWS.replace('A', 'a')}\nrules: 3`],
    ['with full-width symbols', `${ROWS.replace('A', 'Ａ').replace('456', '４５６')}\nrules: ３`],
    ['from a spreadsheet with commas', sheet(',')],
    ['from one with semicolons and empty cells', sheet(';', ' ')],
    ['from one with tabs', sheet('\t')],
  ])('is read %s', (_, text) => {
    expect(parseLevel(text)).toEqual({ level: LEVEL, problems: [] });
  });

  test.each(['Data', 'Bad Data', 'Warm Bath', 'A Cat', 'Hard Day 45'])(
    'takes "%s" on top for its name, though all its letters are symbols',
    (name) => {
      expect(parseLevel(`${name}\n${ROWS}\nrules: 3`)).toEqual({ level: { ...LEVEL, name }, problems: [] });
    },
  );

  test.each(['', 'rules: 2'])(
    'with the line "%s" reads the new symbols as air, and names the line that it needs',
    (line) => {
      const { level, problems } = parseLevel(`${third('AX4KD', FLOOR).grid.join('\n')}\n${line}`);
      expect(level.grid).toEqual(second('.X.KD', FLOOR).grid);
      expect(problems.map(({ message }) => message)).toEqual(
        Array(2).fill(expect.stringContaining('no line "rules: 3"')),
      );
    },
  );

  test.each([
    ['two robots', 'AXAKD', ['several-robots']],
    ['a plate with no block', 'X4KD', ['lever-without-block']],
    ['a block that only a plate works', 'X4RKD', []],
  ])('with %s gets the problems that it should', (_, row, codes) => {
    expect(parseLevel(makeLevel(third(row, FLOOR))).problems.map(({ code }) => code)).toEqual(codes);
  });

  test('gets the line from the editor with its first robot', () => {
    const edited = editedText(makeLevel(second('.XCKD', FLOOR)), { grid: third('AXCKD', FLOOR).grid });
    expect(parseLevel(edited)).toEqual({ level: third('AXCKD', FLOOR), problems: [] });
  });
});

test('a replay of version 3 opens', () => {
  const recorder = new Recorder([{ number: 1, level: third('AX4KD', FLOOR) }], 3, () => 1);
  for (const command of commandsOf(moves('R30'))) recorder.step(command, []);
  const text = fixtureText('replays/version-3.ricky');
  expect(makeReplay(recorder.toReplay())).toBe(text);
  expect([text.split('\n')[0], parseReplay(text).game.outcome]).toEqual(['ricky-replay 3', 'won']);
});
