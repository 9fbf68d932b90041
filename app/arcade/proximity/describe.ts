import { t } from '../../text/catalogue.ts';
import { cellName } from './hex-grid.ts';
import { changesBetween, type Move, type Position, positionAfter } from './position.ts';

/** Such as "12 on C2, takes 1, raises 2". */
export function describeMove(before: Position, move: Move): string {
  const { taken, raised } = changesBetween(before, positionAfter(before, move));
  const [x, y, value] = move;
  return t('proximity.move', { value, cell: cellName([x, y]), taken: taken.length, raised: raised.length });
}
