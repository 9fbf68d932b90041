import { SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS } from '../game/rules.ts';
import type { Dice } from './dice.ts';
import { type Floor, LAST, Masonry } from './masonry.ts';
import type { Board } from './sketch/board.ts';

const { air } = SYMBOLS;

/** Each draws its outline, and returns its floors from the lowest up. */
const OUTLINES = {
  house(m) {
    const inset = m.dice.between(1, 3);
    const floors = m.storeys(m.groundRow, 7, (storey) => (storey === 0 ? [0, 0] : [inset, inset]));
    m.fill(m.groundRow, LAST, 0, LAST);
    m.walls(floors, 1);
    m.cap(floors.at(-1) as Floor, m.dice.between(2, 3));
    return floors;
  },
  tower(m) {
    const floors = m.storeys(m.groundRow, 4, (storey) => [storey, storey]);
    m.fill(m.groundRow, LAST, 0, LAST);
    if (m.dice.chance(50)) m.walls(floors, 1);
    else m.corbels(floors.slice(1));
    m.cap(floors.at(-1) as Floor, 2);
    return floors;
  },
  ziggurat(m) {
    const floors = m.storeys(m.groundRow, 3, (storey) => [Math.max(2 * storey - 2, 0), Math.max(2 * storey - 2, 0)]);
    m.fill(m.groundRow, LAST, 0, LAST);
    m.walls(floors, 1, 2);
    return floors;
  },
  ship(m) {
    const yard = m.dice.between(1, 3);
    const floors = m.storeys(16, 3, (storey) =>
      storey < 2 ? [1 - storey, 1 - storey] : [yard + storey - 2, yard + storey - 2],
    );
    const [hold, deck] = floors as [Floor, Floor];
    m.walls([hold, deck], 0, 2);
    m.taper(hold, 1, m.dice.between(1, 2), 3);
    m.fill(deck.row - 2, deck.row, 0, 1);
    m.fill(deck.row - 2, deck.row, LAST - 1, LAST);
    if (m.dice.chance(60)) m.mast(m.dice.between(8, 11), deck, floors.at(-1) as Floor, 0);
    return floors;
  },
  islands(m) {
    const side = m.dice.between(0, 1);
    const floors = m.storeys(16, 3, (storey) => {
      const [near, far] = [m.dice.between(0, 2), storey === 0 ? 1 : m.dice.between(3, 6)];
      return (storey + side) % 2 === 0 ? [near, far] : [far, near];
    });
    m.taper(floors[0] as Floor, 1, m.dice.between(1, 3), 3);
    for (const { row, left, right } of floors.slice(1))
      m.fill(row + 1, row + 1, left < 3 ? left + 1 : right - 3, left < 3 ? left + 3 : right - 1);
    return floors;
  },
  globe(m) {
    const floors = m.storeys(18, 3, () => [0, 0]);
    const insets = [6, 4, 3, 2, 1, 1, 0, 0, 0, 0];
    for (let row = 0; row <= LAST; row++) {
      const [inset = 0, outer = 9] = [Math.min(row, LAST - row), Math.min(row, LAST - row) - 1].map((at) => insets[at]);
      m.fill(row, row, 0, inset - 1, air);
      m.fill(row, row, LAST - inset + 1, LAST, air);
      m.fill(row, row, inset, outer);
      m.fill(row, row, LAST - outer, LAST - inset);
    }
    return floors;
  },
  hall(m) {
    const floors = m.storeys(m.groundRow, 5, () => [0, 0]);
    const ceiling = { row: Math.max((floors.at(-1) as Floor).row - 4, 1), left: 0, right: LAST };
    m.fill(m.groundRow, LAST, 0, LAST);
    m.fill(ceiling.row, ceiling.row, 0, LAST);
    m.walls([...floors, ceiling], 0);
    const every = m.dice.between(3, 6);
    for (let column = 0; column < BOARD_CELLS / 2; column += every) {
      for (const left of [column, LAST - column - 1]) m.fill(0, ceiling.row, left, left + 1);
    }
    if (m.dice.chance(50)) m.corbels(floors.slice(1));
    return floors;
  },
  pier(m) {
    const floors = m.storeys(16, 4, (storey) =>
      storey === 0 ? [0, 0] : [m.dice.pick([0, 0, 2, 4]), m.dice.pick([0, 0, 2, 4])],
    );
    m.fill(17, 17, 0, LAST);
    for (const column of m.dice.pick([
      [1, 9, 17],
      [2, 7, 11, 16],
    ]))
      m.fill(17, LAST, column, column + 1);
    const { row, left, right } = floors.at(-1) as Floor;
    const hut = m.dice.pick([left, right - 6]);
    m.fill(row - 3, row - 3, hut, hut + 6);
    m.taper({ row: row - 3, left: hut, right: hut + 6 }, -1, 1, 2);
    for (const post of [hut + 1, hut + 5]) m.fill(row - 2, row - 2, post, post);
    return floors;
  },
  hill(m) {
    const isLeft = m.dice.chance(50);
    const floors = m.storeys(m.groundRow, 4, (storey) => (isLeft ? [0, 2 * storey] : [2 * storey, 0]));
    m.fill(m.groundRow, LAST, 0, LAST);
    for (const [storey, { row }] of floors.entries()) {
      const width = floors.length - storey + 1;
      if (storey > 0) m.fill(row, LAST, isLeft ? 0 : LAST - width, isLeft ? width : LAST);
    }
    return floors;
  },
  yard(m) {
    const floors = m.storeys(m.groundRow, 6, (storey) => (storey === 0 ? [0, 0] : [1, 1]));
    const [quay, top] = [floors[0], floors.at(-1)] as [Floor, Floor];
    const [left, right] = [m.dice.between(2, 5), LAST - m.dice.between(2, 5)];
    m.fill(m.groundRow, LAST, 0, LAST);
    m.fill(top.row, top.row, left + 4, right - 4, air);
    m.mast(left, quay, top, 2);
    m.sling(m.mast(right, floors[m.dice.between(0, 2)] as Floor, top, 2) - 1, left, right);
    return floors;
  },
  twins(m) {
    const [inset, gap] = [m.dice.between(0, 1), m.dice.between(1, 2)];
    const floors = m.storeys(m.groundRow, 5, (storey) => (storey === 0 ? [0, 0] : [inset, inset]));
    const { row } = floors.at(-1) as Floor;
    m.fill(m.groundRow, LAST, 0, LAST);
    m.walls(floors, 0);
    m.fill(row, row, 10 - gap, 9 + gap, air);
    m.cap({ row, left: inset, right: 9 - gap }, 2);
    m.cap({ row, left: 10 + gap, right: LAST - inset }, 2);
    m.fill(row - 2, row - 1, 9 - gap, 10 + gap, air);
    if (m.dice.chance(60)) m.sling(row - 1, 9 - gap, 10 + gap);
    return floors;
  },
  funnel(m) {
    const insetAt = (storey: number, count: number): number => Math.max(count - storey, 1);
    const floors = m.storeys(17, 3, (storey, count) => [insetAt(storey, count), insetAt(storey, count)]);
    for (const [storey, { row, left, right }] of floors.slice(0, -1).entries()) {
      const above = (floors[storey + 1] as Floor).row;
      m.fill(above, row, left - 1, left);
      m.fill(above, row, right, right + 1);
    }
    m.taper(floors[0] as Floor, 1, m.dice.pick([-2, 1, 2]), 2);
    return floors;
  },
  stilts(m) {
    const inset = m.dice.between(1, 2);
    const floors = m.storeys(15, 5, () => [inset, inset]);
    m.walls(floors, m.dice.between(0, 1));
    m.cap(floors.at(-1) as Floor, m.dice.between(2, 4));
    for (const column of [inset + 1, m.dice.between(6, 8)]) {
      for (const left of [column, LAST - column]) m.fill(15, LAST, left, left);
    }
    m.fill(LAST - m.dice.between(0, 1), LAST, 0, LAST);
    return floors;
  },
} satisfies Record<string, (masonry: Masonry) => Floor[]>;

export type Outline = keyof typeof OUTLINES;

/** Ground and ladders, and nothing else yet. */
export interface Place {
  readonly bare: Board;
  readonly floorRows: readonly number[];
}

export function drawPlace(outline: Outline, dice: Dice): Place {
  const masonry = new Masonry(dice);
  const floors = OUTLINES[outline](masonry);
  masonry.ladders(floors);
  if (dice.chance(40)) masonry.windows();
  return { bare: masonry.board, floorRows: floors.map(({ row }) => row) };
}
