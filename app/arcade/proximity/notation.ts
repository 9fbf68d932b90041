import { t } from '../../text/catalogue.ts';
import type { Notation } from '../tabletop/game.ts';
import { fieldNamed, readSize, refuseOthers, TextError } from '../tabletop/text-lines.ts';
import { cellName } from './hex-grid.ts';
import { LARGEST_BOARD, playableValues, SHORTEST_SIDE, TILE_RULES } from './position.ts';
import type { Proximity } from './proximity.ts';

export const notation: Notation<Proximity> = {
  moveForm: 'proximity.move-form',

  writeMove: ([x, y, value]) => `${cellName([x, y])} ${value}`,

  /** The value may be left out where there is no choice. */
  readMove(text, position) {
    const [, letter, row, written] = /^([a-z]) ?(\d{1,3})(?:[ ,:=]+(\d{1,3}))?$/.exec(text.toLowerCase()) ?? [];
    const values = playableValues(position);
    const value = written ?? (values.length === 1 ? values[0] : undefined);
    if (!letter || value === undefined) return undefined;
    return [letter.charCodeAt(0) - 'a'.charCodeAt(0), Number(row) - 1, Number(value)];
  },

  writeOptions: ({ columns, rows, tiles }) => [
    ['board', `${columns} by ${rows}`],
    ['tiles', tiles],
  ],

  readOptions(fields, endLine) {
    refuseOthers(fields, /^(board|tiles)$/);
    const size = readSize(fieldNamed(fields, 'board', endLine), SHORTEST_SIDE, LARGEST_BOARD);
    const { line, value } = fieldNamed(fields, 'tiles', endLine);
    const tiles = TILE_RULES.find((each) => each === value.toLowerCase());
    if (!tiles) throw new TextError(line, t('proximity.tile-rules'));
    return { ...size, tiles };
  },
};
