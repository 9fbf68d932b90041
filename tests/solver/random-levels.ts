import fc from 'fast-check';
import { board } from '../support/boards.ts';

const row = (symbols, width) => fc.array(fc.constantFrom(...symbols), { minLength: width, maxLength: width });

/** Two storeys joined by a ladder, small enough for the plain search. `things` are strewn over both. */
export function smallLevels(things, width = 7) {
  const storey = row(`.........${things}`, width);
  const place = fc.integer({ min: 0, max: 2 * width - 1 });
  const places = fc.uniqueArray(place, { minLength: 4, maxLength: 4 });
  return fc.tuple(storey, row('--------H.', width), storey, places).map(([upper, floor, lower, [ladder, ...rest]]) => {
    const cells = [...upper, ...lower];
    const column = ladder % width;
    cells[width + column] = 'H';
    for (const [index, cell] of rest.entries()) cells[cell] = 'XKD'[index];
    const rows = [cells.slice(0, width), floor.with(column, 'H'), cells.slice(width), Array(width).fill('-')];
    return board(...rows.map((symbols) => `${symbols.join('')}-`));
  });
}

export const seeds = fc.integer({ min: 1, max: 8 });

/** Some aimless play, as a move string. */
export const wanderings = fc
  .array(fc.tuple(fc.constantFrom(...'LLRRUDN'), fc.integer({ min: 1, max: 50 })), { minLength: 1, maxLength: 5 })
  .map((runs) => runs.map((run) => run.join('')).join(' '));
