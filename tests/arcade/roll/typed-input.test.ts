import { expect, test } from 'vitest';
import { parseRollMoves } from '../../../app/arcade/roll/moves.ts';
import { parseSeed } from '../../../app/arcade/roll/seed.ts';

test.each(['123456', ' 123456\n', '#123456', '123 456', '123,456', '123.456', '0123456', '１２３４５６'])(
  '%j is the seed 123456',
  (text) => expect(parseSeed(text)).toBe(123456),
);

test.each(['', ' ', 'abc', '-1', '1.5', '1e3', '0x10', '12 34', '4294967296', '9'.repeat(400)])(
  '%j is no seed',
  (text) => {
    expect(parseSeed(text)).toBeUndefined();
  },
);

test.each(['r30 ur1 n2', 'R30,UR1;N2', ' R 30\tUR\nN N ', 'R30UR1N2'])('%j is R30 UR1 N2', (text) => {
  expect(parseRollMoves(text).moves).toEqual([
    { command: { steer: 'right', jumps: false }, ticks: 30 },
    { command: { steer: 'right', jumps: true }, ticks: 1 },
    { command: { steer: 'none', jumps: false }, ticks: 2 },
  ]);
});
