import { expect, test } from 'vitest';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import { editedText, newLevelText, offsetOf } from '../../app/workshop/level-editing.ts';
import { surveyLevel } from '../../app/workshop/survey.ts';
import { board, sampleLevel } from '../support/boards.ts';

const { grid } = sampleLevel('stroll');

test("drawing keeps the author's fields and notes", () => {
  const text = `${newLevelText().replace('name:', 'name: Mine')}\nIdeas:\n  more spikes?\n`;
  const { level } = parseLevel(editedText(text, { grid }));
  expect(level).toMatchObject({ grid, name: 'Mine', notes: expect.stringContaining('Ideas:\n  more spikes?') });
});

test('drawing over a text with no grid keeps that text as notes', () => {
  expect(parseLevel(editedText('just an idea', { grid })).level).toMatchObject({ grid, notes: 'just an idea' });
});

test("a problem's line and column become a place in the text", () => {
  expect([offsetOf('ab\ncde\nf', 2, 2), offsetOf('ab\ncde\nf', 1, 9)]).toEqual([4, 2]);
});

test("a survey finds the route, the dead ends, and enemies' beats and lines of fire", () => {
  const level = board('b..M...d', '-------', '', 'DKX', '---.-', '-----');
  const { moves, reachable, deadEnds, ranges } = surveyLevel(level, true);
  expect(moves.length).toBeGreaterThan(0);
  expect(reachable).toContainEqual({ column: 0, row: 17 });
  expect(deadEnds).toContainEqual({ column: 3, row: 18 });
  expect(deadEnds).not.toContainEqual({ column: 2, row: 17 });
  expect(ranges).toEqual([
    { kind: 'beat', from: { x: 20, y: 280 }, to: { x: 120, y: 280 } },
    { kind: 'fire', from: { x: 140, y: 280 }, to: { x: -20, y: 280 } },
    { kind: 'fire', from: { x: 0, y: 280 }, to: { x: 400, y: 280 } },
  ]);
});
