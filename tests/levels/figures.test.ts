import { expect, test } from 'vitest';
import { checkLevel } from '../../app/solver/check-level.ts';
import { fixtureText, shippedLevel } from '../support/boards.ts';

// These grids are frozen, and medals rest on their par. The figures are those that release 0.2.0 gave.
test.each(Object.entries(JSON.parse(fixtureText('first-ninety-figures.json'))))(
  '%s keeps its figures',
  (file, figures) => {
    expect(checkLevel(shippedLevel(file))).toMatchObject(figures);
  },
);
