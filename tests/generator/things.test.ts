import { expect, test } from 'vitest';
import { isVaried } from '../../app/generator/things.ts';

test.each([
  ['nine things', ['X0K0D0$0C', '--===-H-W'], true],
  ['eight things', ['X0K0D0$0C', '--===-H--'], false],
  ['a rope that is over a third of all', ['0~~~~0000', 'X0K0D0$0C', '--W-W-H--'], false],
  ['the same rope among twelve', ['0~~~~0000', 'X0K0D0$0C', '--W-W-H-W'], true],
])('%s', (_, grid, expected) => {
  expect(isVaried(grid)).toBe(expected);
});
