import type { Cell } from '../level.ts';
import { WHOLE_CELL } from './element.ts';
import type { Site } from './site.ts';
import { Static } from './static.ts';

export type PortalPair = 'a' | 'b';

export class Portal extends Static {
  /** Undefined in a grid that is still being drawn, where it leads nowhere. */
  readonly twin: Cell | undefined;

  constructor(
    home: Cell,
    readonly pair: PortalPair,
    { cellsLike }: Site,
  ) {
    super(home, WHOLE_CELL);
    const others = cellsLike(home).filter(({ column, row }) => column !== home.column || row !== home.row);
    this.twin = others.length === 1 ? others[0] : undefined;
  }
}
