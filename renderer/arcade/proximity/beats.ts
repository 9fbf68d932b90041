import { cellAt } from '../../../app/arcade/proximity/hex-grid.ts';
import { changesBetween, type Position } from '../../../app/arcade/proximity/position.ts';
import type { Proximity } from '../../../app/arcade/proximity/proximity.ts';
import type { Table } from '../../../app/arcade/tabletop/table.ts';
import type { Beat } from '../tabletop/kit.ts';

export interface TileBeat extends Beat {
  readonly act: 'drop' | 'land' | 'flip' | 'raise' | 'rest';
  /** The cells that this beat animates. */
  readonly cells: readonly number[];
  /** The board as this beat leaves it. */
  readonly position: Position;
}

/** The tile drops, the tiles that it captures turn over one by one, and then the player's own neighbours go up. */
export function beatsOf({ history }: Table<Proximity>, number: number): TileBeat[] {
  const move = history.moves[number - 1];
  if (!move) return [{ act: 'rest', ticks: 30, cells: [], position: history.positionAfter(0), sound: 'level-start' }];
  const [before, after] = [history.positionAfter(number - 1), history.positionAfter(number)];
  const { taken, raised } = changesBetween(before, after);
  const placed = [cellAt(before, [move[0], move[1]])];

  let tiles = before.cells;
  const beat = (act: TileBeat['act'], ticks: number, cells: readonly number[], sound?: string): TileBeat => {
    tiles = tiles.map((tile, cell) => (cells.includes(cell) ? (after.cells[cell] ?? 0) : tile));
    return { act, ticks, cells, sound: sound && `proximity/${sound}`, position: { ...before, cells: tiles } };
  };
  return [
    beat('drop', 7, placed),
    beat('land', 7, placed, 'place'),
    ...taken.map((cell, index) => ({ ...beat('flip', 14, [cell], 'take'), rate: 2 ** (index / 6) })),
    ...(raised.length > 0 ? [beat('raise', 20, raised, 'raise')] : []),
    beat('rest', 14, []),
  ];
}
