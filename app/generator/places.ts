import { SYMBOLS } from '../game/level.ts';
import { BOARD_CELLS } from '../game/rules.ts';
import type { Dice } from './dice.ts';
import { ACROSS, type Board, boardOf, indexOf } from './sketch/board.ts';

const LAST = BOARD_CELLS - 1;
const { air, ground, ladder } = SYMBOLS;

interface Floor {
  readonly row: number;
  readonly left: number;
  readonly right: number;
}

/** Bare ground being drawn. */
class Masonry {
  readonly board: Board = boardOf(Array(BOARD_CELLS).fill(air.repeat(BOARD_CELLS)));

  constructor(readonly dice: Dice) {}

  fill(top: number, bottom: number, left: number, right: number, symbol: string = ground): void {
    for (let row = Math.max(top, 0); row <= Math.min(bottom, LAST); row++) {
      for (let column = Math.max(left, 0); column <= Math.min(right, LAST); column++)
        this.board[indexOf({ column, row })] = symbol;
    }
  }

  /** Rows that narrow by `step` at each end, going up (-1) or down (1) from a floor: a roof, or a keel. */
  taper({ row, left, right }: Floor, way: number, step: number, rows: number): void {
    for (let along = 1; along <= rows; along++)
      this.fill(row + way * along, row + way * along, left + step * along, right - step * along);
  }

  /** The floors' rows from the lowest up, and how far each is set in from the sides. */
  storeys(
    lowest: number,
    highest: number,
    insetAt: (storey: number, count: number) => readonly [number, number],
  ): Floor[] {
    const rows = [lowest];
    for (let row = lowest - this.dice.pick([3, 3, 4]); row >= highest; row -= this.dice.pick([3, 3, 3, 4]))
      rows.push(row);
    return rows.map((row, storey) => {
      const [left, right] = insetAt(storey, rows.length);
      this.fill(row, row, left, LAST - right);
      return { row, left, right: LAST - right };
    });
  }

  /** On each storey but the lowest few, up to the floor above. */
  walls(floors: readonly Floor[], fromStorey: number, thickness = 1): void {
    floors.slice(fromStorey + 1).forEach((above, index) => {
      const below = floors[fromStorey + index] as Floor;
      const [left, right] = [Math.max(above.left, below.left), Math.min(above.right, below.right)];
      this.fill(above.row, below.row, left + 1 - thickness, left);
      this.fill(above.row, below.row, right, right + thickness - 1);
    });
  }

  /** A roof on walls, over the top floor. */
  cap({ row, left, right }: Floor, step: number): void {
    const eaves = { row: row - 3, left: left - 1, right: right + 1 };
    this.fill(eaves.row, row, left, left);
    this.fill(eaves.row, row, right, right);
    this.fill(eaves.row, eaves.row, eaves.left, eaves.right);
    this.taper(eaves, -1, step, 4);
  }

  /** Stubs under the floors, spaced evenly from both ends. */
  corbels(floors: readonly Floor[]): void {
    const [inset, width] = [this.dice.between(1, 4), this.dice.between(1, 2)];
    for (const { row, left, right } of floors) {
      this.fill(row + 1, row + 1, left + inset, left + inset + width - 1);
      this.fill(row + 1, row + 1, right - inset - width + 1, right - inset);
    }
  }

  /** Most storeys get one. The search adds others if the puzzle needs them. */
  ladders(floors: readonly Floor[]): void {
    let last = -BOARD_CELLS;
    floors.slice(1).forEach((above, storey) => {
      const below = floors[storey] as Floor;
      const isClear = (column: number): boolean => {
        const [top, foot] = [indexOf({ column, row: above.row }), indexOf({ column, row: below.row })];
        const isAir = (at: number): boolean => this.board[at] === air;
        return (
          Math.abs(column - last) > 3 &&
          this.board[foot] === ground &&
          this.board[top] === ground &&
          [top - ACROSS, top + ACROSS, foot - ACROSS].every(isAir)
        );
      };
      const columns = Array.from({ length: above.right - above.left - 1 }, (_, along) => above.left + 1 + along).filter(
        isClear,
      );
      if (columns.length === 0 || this.dice.chance(12)) return;
      last = this.dice.pick(columns);
      this.fill(above.row, below.row - 1, last, last, ladder);
    });
  }
}

/** Each draws its outline, and returns its floors from the lowest up. */
const OUTLINES = {
  house(m) {
    const inset = m.dice.between(1, 3);
    const floors = m.storeys(17, 7, (storey) => (storey === 0 ? [0, 0] : [inset, inset]));
    m.fill(17, LAST, 0, LAST);
    m.walls(floors, 1);
    m.cap(floors.at(-1) as Floor, m.dice.between(2, 3));
    return floors;
  },
  tower(m) {
    const floors = m.storeys(17, 4, (storey) => [storey, storey]);
    m.fill(17, LAST, 0, LAST);
    if (m.dice.chance(50)) m.walls(floors, 1);
    else m.corbels(floors.slice(1));
    m.cap(floors.at(-1) as Floor, 2);
    return floors;
  },
  ziggurat(m) {
    const floors = m.storeys(17, 3, (storey) => [Math.max(2 * storey - 2, 0), Math.max(2 * storey - 2, 0)]);
    m.fill(17, LAST, 0, LAST);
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
    const floors = m.storeys(17, 5, () => [0, 0]);
    const ceiling = { row: Math.max((floors.at(-1) as Floor).row - 4, 1), left: 0, right: LAST };
    m.fill(17, LAST, 0, LAST);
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
    const floors = m.storeys(17, 4, (storey) => (isLeft ? [0, 2 * storey] : [2 * storey, 0]));
    m.fill(17, LAST, 0, LAST);
    for (const [storey, { row }] of floors.entries()) {
      const width = floors.length - storey + 1;
      if (storey > 0) m.fill(row, LAST, isLeft ? 0 : LAST - width, isLeft ? width : LAST);
    }
    return floors;
  },
} satisfies Record<string, (masonry: Masonry) => Floor[]>;

export type Outline = keyof typeof OUTLINES;

/** A place with ground and ladders, and nothing else yet. */
export function drawPlace(outline: Outline, dice: Dice): Board {
  const masonry = new Masonry(dice);
  masonry.ladders(OUTLINES[outline](masonry));
  return masonry.board;
}
