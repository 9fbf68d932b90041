import { expect, test } from 'vitest';
import { clipOf, makeClip, parseClip, withClip } from '../../app/workshop/clips.ts';
import { board } from '../support/boards.ts';

const { grid } = board('X.H.K', '--H--');

test('a clip goes to text and back, and other text is no clip', () => {
  const clip = clipOf(grid, { left: 1, top: 18, right: 2, bottom: 19 });
  expect(clip).toEqual(['0H', '-H']);
  expect(parseClip(makeClip(clip).replace('\n', '\r\n'))).toEqual(clip);
  for (const text of ['', 'hello', 'H\nHH', 'H'.repeat(21), 'H\n'.repeat(21)]) expect(parseClip(text)).toBeUndefined();
});

test('it stays on the board, its air covers nothing, and there is still one Ricky', () => {
  const put = (clip, column, row) => withClip(grid, clip, { column, row }).grid;
  expect(put(['0W', 'M0'], 0, 19)).toEqual(board('XWH.K', 'M-H--').grid);
  expect(put(['X'], 3, 18)).toEqual(board('..HXK', '--H--').grid);
  expect(withClip(grid, ['---'], { column: 19, row: 0 }).selection).toEqual({
    left: 17,
    top: 0,
    right: 19,
    bottom: 0,
  });
});
