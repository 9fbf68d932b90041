import { storedName } from '../../text/default-names.ts';
import type { Game, Setup } from '../tabletop/game.ts';
import { notation } from './notation.ts';
import { type Move, type Options, type Position, positionAfter, STANDARD, startingPosition } from './position.ts';
import { referee } from './referee.ts';
import { strategy } from './strategy.ts';

export interface Proximity {
  readonly options: Options;
  readonly position: Position;
  readonly move: Move;
  /** A position in which the tiles that lie face down are sorted, and so tell only what is left. */
  readonly view: Position;
}

export const proximity: Game<Proximity> = {
  id: 'proximity',
  seats: { least: 2, most: 2 },
  defaultNames: ['proximity.blue', 'proximity.red'],
  start: ({ options, seed }) => startingPosition(options, seed),
  after: positionAfter,
  referee,
  notation,
  strategy,
};

export function proximitySetup(blue: string, red: string, seed: number, options = STANDARD): Setup<Proximity> {
  const seats = [
    { name: storedName('proximity.blue'), who: blue },
    { name: storedName('proximity.red'), who: red },
  ];
  return { seed, seats, options };
}
