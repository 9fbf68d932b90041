import type { Chance, ChanceState } from '../tabletop/chance.ts';
import { DIE_FACES, FIRST_SQUARE, type Layout, numbersFrom } from './layout.ts';
import type { Happening } from './turn.ts';

export interface Pawn {
  readonly square: number;
  readonly doubledRolls: number;
}

export interface Position {
  readonly layout: Layout;
  /** Each seat's opening rolls: more than one after a tie. */
  readonly opening: readonly (readonly number[])[];
  /** The seats in the order of play. */
  readonly order: readonly number[];
  readonly pawns: readonly Pawn[];
  readonly mover: number;
  /** What the mover is about to roll. No screen shows it. */
  readonly nextDie: number;
  readonly chance: ChanceState;
  /** The turn that led here. */
  readonly happenings: readonly Happening[];
}

export function startingPosition(layout: Layout, seatCount: number, chance: Chance): Position {
  const seats = numbersFrom(0, seatCount - 1);
  const opening = seats.map((): number[] => []);
  const ranked = (rivals: readonly number[]): number[] => {
    if (rivals.length < 2) return [...rivals];
    const dice = rivals.map(() => chance.between(1, DIE_FACES));
    for (const [index, seat] of rivals.entries()) opening[seat]?.push(dice[index] as number);
    const faces = numbersFrom(1, DIE_FACES).reverse();
    return faces.flatMap((face) => ranked(rivals.filter((_, index) => dice[index] === face)));
  };
  const order = ranked(seats);
  const pawns = seats.map(() => ({ square: FIRST_SQUARE, doubledRolls: 0 }));
  const nextDie = chance.between(1, DIE_FACES);
  return { layout, opening, order, pawns, mover: order[0] as number, nextDie, chance: chance.state, happenings: [] };
}

/** Where a roll would take the mover, before that square acts. Undefined if it is too high for an exact finish. */
export function landingOf({ pawns, mover, layout }: Position, die: number): number | undefined {
  const { square, doubledRolls } = pawns[mover] as Pawn;
  const reached = square + (doubledRolls > 0 ? 2 * die : die);
  return reached > layout.last && layout.houseRules.includes('exact-finish')
    ? undefined
    : Math.min(reached, layout.last);
}

export function winnerOf({ pawns, layout }: Position): number | undefined {
  const seat = pawns.findIndex(({ square }) => square === layout.last);
  return seat < 0 ? undefined : seat;
}
