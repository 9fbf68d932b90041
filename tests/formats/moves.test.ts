import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandsOf, MAX_MOVE_TICKS, makeMoves, parseMoves } from '../../app/game/formats/moves.ts';
import { moves } from '../support/boards.ts';

test('each letter is a command, held for its number of ticks', () => {
  expect([...commandsOf(moves('L2 R1 U1 D1 N1 G1'))].join(' ')).toBe('left left right up down none give-up');
});

test.each([
  ['r40, u60;\nN 12', 'R40 U60 N12'],
  ['R40U60', 'R40 U60'],
  ['RRU', 'R2 U1'],
  ['R1 U0 R2', 'R3'],
  ['', ''],
])('%j reads as %j', (typed, clean) => {
  expect(makeMoves(moves(typed))).toBe(clean);
});

test.each([
  ['R40 J3', '"J3" at character 5'],
  ['40R', '"40" at character 1'],
  ['R-4', '"-4" at character 2'],
  ['R1.5', '".5" at character 3'],
])('%j is refused at %s', (typed, place) => {
  expect(parseMoves(typed).error).toContain(place);
});

test('ten hours is the limit', () => {
  expect(parseMoves(`N${MAX_MOVE_TICKS}`).error).toBeUndefined();
  expect(parseMoves(`N${MAX_MOVE_TICKS} R1`)).toEqual({ error: expect.stringContaining('10 hours'), isTooLong: true });
  expect(parseMoves(`N${'9'.repeat(400)}`).isTooLong).toBe(true);
});

test('written moves read back as the same commands', () => {
  const command = fc.constantFrom('left', 'right', 'up', 'down', 'none', 'give-up');
  fc.assert(
    fc.property(fc.array(fc.record({ command, ticks: fc.nat(30) })), (written) => {
      expect([...commandsOf(moves(makeMoves(written)))]).toEqual([...commandsOf(written)]);
    }),
  );
});
