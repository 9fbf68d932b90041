import { expect, test } from 'vitest';
import { record, redo, startHistory, undo } from '../../app/workshop/history.ts';

test('undo and redo walk the steps, and stop at the ends', () => {
  const history = record(record(startHistory('a'), 'b'), 'c');
  expect(undo(undo(undo(history))).present).toBe('a');
  expect(redo(redo(undo(history))).present).toBe('c');
});

test('a new step drops what was undone, and a step that changes nothing is none', () => {
  const undone = undo(record(startHistory('a'), 'b'));
  expect(record(undone, 'a')).toBe(undone);
  expect(record(undone, 'c')).toMatchObject({ past: ['a'], future: [] });
});

test('a burst of typing is undone as one', () => {
  const typed = ['R', 'Ri', 'Ric'].reduce((history, text) => record(history, text, 'name'), startHistory(''));
  expect(undo(typed).present).toBe('');
  expect(undo(record(typed, 'Rick', 'later')).present).toBe('Ric');
});
