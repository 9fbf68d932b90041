import type { Turn } from './turn.ts';

export const SQUARE_KINDS = ['snake', 'ladder', 'speed-up', 'reshuffle'] as const;
export type SquareKind = (typeof SQUARE_KINDS)[number];

export const DOUBLED_ROLLS = 3;

export abstract class ActionSquare {
  abstract readonly kind: SquareKind;

  constructor(readonly number: number) {}

  /** What happens to the pawn of `seat`, which has just come here. */
  abstract act(turn: Turn, seat: number): void;
}

/** A square that sends the pawn to another. */
export abstract class Passage extends ActionSquare {
  abstract override readonly kind: 'snake' | 'ladder';

  constructor(
    number: number,
    readonly to: number,
  ) {
    super(number);
  }

  act(turn: Turn, seat: number): void {
    turn.move(seat, this.to, this.kind);
  }
}

export class Snake extends Passage {
  readonly kind = 'snake';
}

export class Ladder extends Passage {
  readonly kind = 'ladder';
}

export class SpeedUp extends ActionSquare {
  readonly kind = 'speed-up';

  act(turn: Turn, seat: number): void {
    turn.double(seat, DOUBLED_ROLLS);
  }
}

export class Reshuffle extends ActionSquare {
  readonly kind = 'reshuffle';

  act(turn: Turn, seat: number): void {
    const { layout, chance, order } = turn;
    turn.note({ type: 'reshuffle', seat });
    const landings = order.map((each) => [each, chance.pick(layout.reshuffleTargets)] as const);
    for (const [each, square] of landings) turn.move(each, square, 'scatter');
    for (const [each, square] of landings) layout.at(square)?.act(turn, each);
  }
}
