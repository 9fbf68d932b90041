import { t } from '../../text/catalogue.ts';
import { Chance } from '../tabletop/chance.ts';
import type { Game } from '../tabletop/game.ts';
import type { Layout } from './layout.ts';
import { notation } from './notation.ts';
import { type Position, startingPosition, winnerOf } from './position.ts';
import { Turn } from './turn.ts';

export interface Snakes {
  readonly options: Layout;
  readonly position: Position;
  /** The face of the die. The seed decides it, so one move alone is legal. */
  readonly move: number;
  readonly view: number;
}

export const COMPUTER = 'computer';

export const PAWN_NAMES = [
  'pawn.ricky',
  'pawn.viking',
  'pawn.queen',
  'pawn.frog',
  'pawn.wizard',
  'pawn.rabbit',
] as const;

export const snakes: Game<Snakes> = {
  id: 'snakes',
  seats: { least: 2, most: 6 },
  defaultNames: PAWN_NAMES,
  start: ({ options, seats, seed }) => startingPosition(options, seats.length, Chance.of(seed)),
  after: (position, die) => new Turn(position).play(die),
  notation,
  referee: {
    turnOf: ({ mover }) => mover,
    legalMoves: (position) => (winnerOf(position) === undefined ? [position.nextDie] : []),
    objectionTo: ({ nextDie }, die) => (die === nextDie ? undefined : t('snakes.wrong-die', { die })),
    resultOf(position) {
      const winner = winnerOf(position);
      return winner === undefined ? undefined : { winner };
    },
  },
  // There is nothing to decide: the computer rolls, and sees the die as it lands.
  strategy: { levels: [COMPUTER], see: ({ nextDie }) => nextDie, choose: (_level, die) => die },
};
