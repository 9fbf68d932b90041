import { t } from '../../text/catalogue.ts';
import type { Referee } from '../tabletop/game.ts';
import { cellAt, cellName, coordinatesOf, isOnBoard } from './hex-grid.ts';
import { emptyCells, type Move, playableValues, sumsOf, tileCountsOf } from './position.ts';
import type { Proximity } from './proximity.ts';

export const referee: Referee<Proximity> = {
  turnOf: ({ side }) => side,

  legalMoves(position) {
    const values = playableValues(position);
    return emptyCells(position).flatMap((cell) =>
      values.map((value): Move => [...coordinatesOf(position, cell), value]),
    );
  },

  objectionTo(position, [x, y, value]) {
    const corner = cellName([position.columns - 1, position.rows - 1]);
    if (!isOnBoard(position, [x, y])) return t('proximity.off-board', { corner });
    if (position.cells[cellAt(position, [x, y])] !== 0) return t('proximity.taken', { cell: cellName([x, y]) });
    const values = playableValues(position);
    if (values.includes(value)) return undefined;
    return position.tiles === 'dealt'
      ? t('proximity.wrong-tile', { value: values[0] ?? 0 })
      : t('proximity.not-in-bag', { value });
  },

  resultOf(position) {
    if (position.cells.includes(0)) return undefined;
    const lead = ([blue, red]: readonly [number, number]): number => blue - red;
    const margin = lead(sumsOf(position)) || lead(tileCountsOf(position));
    if (margin === 0) return { winner: null };
    return { winner: margin > 0 ? 0 : 1 };
  },
};
