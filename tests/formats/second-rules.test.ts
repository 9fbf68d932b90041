import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { checksum, makeReplay, parseReplay } from '../../app/game/formats/replay-text.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import { editedText } from '../../app/workshop/level-editing.ts';
import { board, FLOOR, fixturePath, fixtureText, levelIn, moves, second } from '../support/boards.ts';

const LEVEL = second('..~~~...@......Z', '-H...-<<>==-RYT', 'XH1.2.3C?$KfF@ryt.D', FLOOR);
const ROWS = LEVEL.grid.join('\n');
const codesOf = (text) => parseLevel(text).problems.map(({ code, line }) => `${code} ${line}`);

describe('a level', () => {
  test('is written and read with its rule lines', () => {
    const level = { ...LEVEL, keys: 'all', pickups: ['fast'] };
    expect(parseLevel(makeLevel(level))).toEqual({ level, problems: [] });
  });

  test.each(['rules: 2', 'Rules:2', 'rules = 2', '# RULES : 2 '])('takes "%s" above or below the grid', (line) => {
    for (const text of [`${line}\n${ROWS}`, `${ROWS}\n${line}`])
      expect(parseLevel(text)).toEqual({ level: LEVEL, problems: [] });
  });

  test.each([
    ['a lone portal', ['X@KD'], 'rules: 2', ['unpaired-portal 19']],
    ['three of one portal', ['X&&&KD'], 'rules: 2', ['unpaired-portal 19']],
    ['a lever and a block of two colours', ['X1yKD'], 'rules: 2', ['lever-without-block 19', 'block-without-lever 19']],
    ['newer rules', ['XKD'], 'rules: 4', ['rules-too-new 21']],
    ['an unknown pickup', ['X?KD'], 'rules: 2\npickups: quick', ['unknown-pickup 22']],
    ['a new symbol without the line', ['X~KD'], 'Rules: no jumping', ['unknown-character 19']],
  ])('with %s gets a message on its line', (_, rows, lines, codes) => {
    expect(codesOf(`${board(...rows, FLOOR).grid.join('\n')}\n${lines}`)).toEqual(codes);
  });

  test.each(['Try', 'Cry 2', '12', '~'.repeat(20), '<<<>>>', '$$$ Crypt $$$', '== 3 ==', '@'.repeat(20)])(
    'is not shifted by "%s" above or below it',
    (line) => {
      for (const text of [`${line}\n${ROWS}\n\nrules: 2`, `rules: 2\n${ROWS}\n${line}`]) {
        expect([parseLevel(text).level.grid, codesOf(text)]).toEqual([LEVEL.grid, []]);
      }
    },
  );

  test('gets a warning for a line of = beside it, and none for a bridge that is one of its rows', () => {
    const text = `Title\n${'='.repeat(20)}\n${ROWS}\nrules: 2`;
    expect([parseLevel(text).level.grid, codesOf(text)]).toEqual([LEVEL.grid, ['ambiguous-line 2']]);
    expect(codesOf(makeLevel(second('XKD', '='.repeat(20))))).toEqual([]);
  });

  test.each(readdirSync(fixturePath('as-typed/same')).filter((name) => name !== 'utf16.txt'))(
    'saved as %s is forgiven as before',
    (name) => {
      const { level, problems } = parseLevel(`${fixtureText(`as-typed/same/${name}`)}\nrules: 2\n`);
      expect([level.grid, level.rules, problems]).toEqual([levelIn('as-typed/same/clean.txt').grid, 2, []]);
    },
  );

  test('is known by its rule lines as well as its grid', () => {
    const first = board('X?KD', FLOOR);
    const variants = [
      first,
      { ...first, rules: 2 },
      { ...first, rules: 2, keys: 'all' },
      { ...first, rules: 2, pickups: ['slow'] },
    ];
    expect(new Set(variants.map(levelIdOf)).size).toBe(4);
  });

  test('gets the line from the editor when it needs it, which brings to life what was typed without it', () => {
    const text = makeLevel(board('XCKD', FLOOR));
    expect(editedText(text, { name: 'Plain' })).not.toContain('rules:');
    const edited = editedText(text, { grid: board('X.KD~', FLOOR).grid });
    expect(parseLevel(edited)).toEqual({ level: second('XCKD~', FLOOR), problems: [] });
    expect(parseLevel(editedText(text, { keys: 'all' })).level).toMatchObject({ rules: 2, keys: 'all' });
  });
});

describe('a replay', () => {
  const recorded = (level, text, assistsAt = () => []) => {
    const recorder = new Recorder([{ number: 1, level }], 3, () => 1);
    for (const { command, ticks } of moves(text)) {
      for (let tick = 0; tick < ticks; tick++) recorder.step(command, assistsAt(recorder.game.stage.ticks));
    }
    return makeReplay(recorder.toReplay());
  };

  test('is version 1 unless it needs more', () => {
    const texts = [
      recorded(board('XKD', FLOOR), 'R9'),
      recorded(second('XKD', FLOOR), 'R9'),
      recorded(board('XKD', FLOOR), 'R9', () => ['harmless']),
    ];
    expect(texts.map((text) => text.split('\n')[0])).toEqual(['ricky-replay 1', 'ricky-replay 2', 'ricky-replay 2']);
  });

  test('of version 2 opens, with its rule lines and the moments at which assists were switched', () => {
    const level = { ...second('X?1RMKD-K', FLOOR), name: 'Both', keys: 'all', pickups: ['slow'] };
    const text = fixtureText('replays/version-2.ricky');
    expect(recorded(level, 'R140', (tick) => (tick >= 5 && tick < 130 ? ['harmless'] : []))).toBe(text);
    const { replay, game } = parseReplay(text);
    expect([replay.legs[0].level, game.lives, game.stage.keysHeld, makeReplay(replay)]).toEqual([level, 2, 0, text]);
  });

  test.each([
    ['calls itself version 1', (text) => text.replace('replay 2', 'replay 1')],
    ['has lost its rules', (text) => text.replace('rules: 2\n', '')],
    ['names newer rules', (text) => text.replace('rules: 2', 'rules: 4')],
  ])('that %s is refused, whatever its checksum', (_, alter) => {
    const lines = alter(recorded(second('XKD~', FLOOR), 'R9'))
      .split('\n')
      .filter(Boolean)
      .slice(0, -1);
    expect(parseReplay(`${lines.join('\n')}\ncheck ${checksum(lines)}`).problem.code).toBe('replay-altered');
  });
});
