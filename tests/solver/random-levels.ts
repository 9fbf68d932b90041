import fc from 'fast-check';
import { cellsWith, withSymbolAt } from '../../app/game/level.ts';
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

const FLOORS = '------==<>RrYy..';

/** Three storeys under the second rules, crowded with `things`, and small enough for the plain search. */
export function crowdedRooms(things, width = 7) {
  const storey = row(`${'.'.repeat(Math.ceil(things.length * 1.6))}${things}`, width);
  const places = fc.uniqueArray(fc.nat(3 * width - 1), { minLength: 7, maxLength: 7 });
  const extras = fc.constantFrom('', '', '@@', '$', '$K', 'K@@', '$$');
  const ladders = fc.array(fc.tuple(fc.nat(1), fc.nat(width - 1)), { minLength: 1, maxLength: 3 });
  const parts = [storey, row(FLOORS, width), storey, row(FLOORS, width), storey, row('--------=<>', width)];
  return fc
    .tuple(fc.tuple(...parts), places, extras, ladders, fc.boolean())
    .map(([drawn, spots, more, climbs, needsAll]) => {
      const rows = drawn.map((symbols) => [...symbols]);
      for (const [floor, column] of climbs) for (const down of [1, 2]) rows[2 * floor + down][column] = 'H';
      for (const [index, symbol] of [...`XKD${more}`].entries()) {
        rows[2 * Math.floor(spots[index] / width)][spots[index] % width] = symbol;
      }
      return { ...board(...rows.map((symbols) => `${symbols.join('')}-`)), rules: 2, ...(needsAll && { keys: 'all' }) };
    });
}

/** The same under the third rules, with a robot. It starts near the door, or too few rooms could be won. */
export function robotRooms(things, width = 7) {
  return fc.tuple(crowdedRooms(things, width), fc.nat(), fc.boolean()).map(([room, pick, isOnDoorsRow]) => {
    const free = cellsWith(room.grid, '0').filter(({ column, row }) => row >= 14 && row % 2 === 0 && column < width);
    const near = free.filter(({ row }) => room.grid[row].includes('D'));
    const cells = isOnDoorsRow && near.length > 0 ? near : free;
    const grid = cells.length > 0 ? withSymbolAt(room.grid, cells[pick % cells.length], 'A') : room.grid;
    return { ...room, grid, rules: 3 };
  });
}
