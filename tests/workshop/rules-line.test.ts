import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { KINDS } from '../../app/game/elements/table.ts';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { NEWEST_RULES, SYMBOLS } from '../../app/game/level.ts';
import { NO_PACK } from '../../app/play/puzzles.ts';
import { Editor } from '../../renderer/workshop/editor.ts';
import { board } from '../support/boards.ts';

const VERSIONS = Array.from({ length: NEWEST_RULES }, (_, index) => index + 1);
const textUnder = (rules) => makeLevel({ ...board('XKD', '---'), rules: rules > 1 ? rules : undefined });
const editorOf = (text) => new Editor(text, signal('level1.txt'), signal(NO_PACK));
const draw = (editor, symbol, column = 5) => editor.apply({ symbol, column, row: 5 });
const rulesIn = (editor) => editor.parsed.value.level.rules ?? 1;

test.each(VERSIONS)('under rules %i, whatever is drawn and erased again leaves the text as it was', (rules) => {
  for (const kind of KINDS) {
    const editor = editorOf(textUnder(rules));
    draw(editor, kind.symbol);
    expect(rulesIn(editor)).toBe(Math.max(rules, kind.rules));
    draw(editor, SYMBOLS.air);
    expect(editor.text.value).toBe(textUnder(rules));
  }
});

test('the line goes with the last thing that needs it, though the level was saved and opened again between', () => {
  const first = editorOf(textUnder(1));
  draw(first, SYMBOLS.crate);
  draw(first, SYMBOLS.rope, 6);
  const later = editorOf(first.text.value);
  draw(later, SYMBOLS.air);
  expect(rulesIn(later)).toBe(2);
  draw(later, SYMBOLS.air, 6);
  expect(later.text.value).toBe(textUnder(1));
});

test.each([
  ['All keys', (editor, isOn) => editor.needAllKeys(isOn)],
  ['Boxes', (editor, isOn) => editor.typePickups(isOn ? 'fast' : '')],
])('%s brings the line and takes it away again', (_, set) => {
  const editor = editorOf(textUnder(1));
  set(editor, true);
  expect(rulesIn(editor)).toBe(2);
  set(editor, false);
  expect(editor.text.value).toBe(textUnder(1));
});

test('a line that the author types stays, and one that he deletes stays away', () => {
  const editor = editorOf(textUnder(1));
  for (const rules of [2, 1]) {
    editor.typeText(textUnder(rules));
    draw(editor, SYMBOLS.crate);
    draw(editor, SYMBOLS.air);
    expect(editor.text.value).toBe(textUnder(rules));
  }
});
