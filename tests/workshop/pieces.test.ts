import { expect, test } from 'vitest';
import { makePiece, parsePiece, pieceOf, withPiece } from '../../app/workshop/pieces.ts';
import { board } from '../support/boards.ts';

const { grid } = board('X.H.K', '--H--');

test('a piece goes to text and back, and other text is no piece', () => {
  const piece = pieceOf(grid, { left: 1, top: 18, right: 2, bottom: 19 });
  expect(piece).toEqual(['0H', '-H']);
  expect(parsePiece(makePiece(piece).replace('\n', '\r\n'))).toEqual(piece);
  for (const text of ['', 'hello', 'H\nHH', 'H'.repeat(21), 'H\n'.repeat(21)]) expect(parsePiece(text)).toBeUndefined();
});

test('it stays on the board, its air covers nothing, and there is still one Ricky', () => {
  const put = (piece, column, row) => withPiece(grid, piece, { column, row }).grid;
  expect(put(['0W', 'M0'], 0, 19)).toEqual(board('XWH.K', 'M-H--').grid);
  expect(put(['X'], 3, 18)).toEqual(board('..HXK', '--H--').grid);
  expect(withPiece(grid, ['---'], { column: 19, row: 0 }).selection).toEqual({
    left: 17,
    top: 0,
    right: 19,
    bottom: 0,
  });
});
