import { Chance } from '../tabletop/chance.ts';
import { DIE_FACES, type Layout } from './layout.ts';
import { landingOf, type Pawn, type Position } from './position.ts';

export type Travel = 'walk' | 'snake' | 'ladder' | 'scatter';

export type Happening = { readonly seat: number } & (
  | { readonly type: 'roll'; readonly die: number; readonly isDoubled: boolean }
  | { readonly type: Travel; readonly from: number; readonly to: number }
  | { readonly type: 'stay'; readonly needed: number }
  | { readonly type: 'speed-up' | 'reshuffle' | 'again' | 'win' }
);

/** One turn as it unfolds: what the action squares act upon. */
export class Turn {
  readonly layout: Layout;
  readonly order: readonly number[];
  readonly chance: Chance;
  private readonly pawns: Pawn[];
  private readonly happenings: Happening[] = [];

  constructor(private readonly before: Position) {
    this.layout = before.layout;
    this.order = before.order;
    this.chance = new Chance(before.chance);
    this.pawns = [...before.pawns];
  }

  play(die: number): Position {
    const { layout, order, pawns, chance, happenings } = this;
    const seat = this.before.mover;
    const { square, doubledRolls } = pawns[seat] as Pawn;
    const isDoubled = doubledRolls > 0;
    const to = landingOf(this.before, die);

    this.note({ type: 'roll', seat, die, isDoubled });
    if (isDoubled) pawns[seat] = { square, doubledRolls: doubledRolls - 1 };
    if (to === undefined) {
      this.note({ type: 'stay', seat, needed: layout.last - square });
    } else {
      this.move(seat, to, 'walk');
      layout.at(to)?.act(this, seat);
    }
    const rollsAgain = die === DIE_FACES && to !== layout.last && layout.houseRules.includes('six-again');
    if (to === layout.last) this.note({ type: 'win', seat });
    if (rollsAgain) this.note({ type: 'again', seat });

    const mover = rollsAgain ? seat : (order[(order.indexOf(seat) + 1) % order.length] as number);
    const nextDie = chance.between(1, DIE_FACES);
    return { layout, order, opening: this.before.opening, pawns, mover, nextDie, chance: chance.state, happenings };
  }

  move(seat: number, to: number, type: Travel): void {
    const { square: from, doubledRolls } = this.pawns[seat] as Pawn;
    this.pawns[seat] = { square: to, doubledRolls };
    this.note({ type, seat, from, to });
  }

  double(seat: number, doubledRolls: number): void {
    this.pawns[seat] = { ...(this.pawns[seat] as Pawn), doubledRolls };
    this.note({ type: 'speed-up', seat });
  }

  note(happening: Happening): void {
    this.happenings.push(happening);
  }
}
