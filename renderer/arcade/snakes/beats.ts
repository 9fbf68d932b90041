import { numbersFrom } from '../../../app/arcade/snakes/layout.ts';
import type { Pawn, Position } from '../../../app/arcade/snakes/position.ts';
import type { Snakes } from '../../../app/arcade/snakes/snakes.ts';
import { DOUBLED_ROLLS } from '../../../app/arcade/snakes/squares.ts';
import type { Happening, Travel } from '../../../app/arcade/snakes/turn.ts';
import type { Table } from '../../../app/arcade/tabletop/table.ts';
import type { Beat } from '../tabletop/kit.ts';

/** All that the screen shows at one moment of a turn. */
export interface TurnMoment {
  /** The seat whose pawn is moving, and the squares that it moves between. */
  readonly seat: number;
  readonly from: number;
  readonly to: number;
  readonly travel?: Travel;
  readonly pawns: readonly Pawn[];
  /** The die's picture: a face, or a frame of its tumble. */
  readonly die: string;
  readonly told?: Happening;
  readonly sparkles?: boolean;
  /** Set only while the players are rolling for the order of play. */
  readonly opening?: { readonly round: number; readonly isSettled: boolean };
}

export type PawnBeat = Beat & TurnMoment;

const TUMBLE_FRAMES = [1, 2, 3, 4, 1, 2];

export function stillMoment({ pawns, mover, happenings }: Position): TurnMoment {
  const square = pawns[mover]?.square ?? 1;
  const roll = happenings.find((each) => each.type === 'roll');
  const winner = happenings.find((each) => each.type === 'win')?.seat;
  const last = pawns[winner ?? -1]?.square ?? square;
  return { seat: winner ?? mover, from: last, to: last, pawns, die: `die-${roll?.die ?? 6}` };
}

function tumble(moment: TurnMoment): PawnBeat[] {
  return TUMBLE_FRAMES.map((frame, index) => ({
    ...moment,
    die: `tumble-${frame}`,
    ticks: 5,
    sound: index === 0 ? 'snakes/die' : undefined,
  }));
}

function openingBeats(position: Position): PawnBeat[] {
  const still = stillMoment(position);
  const rounds = Math.max(...position.opening.map((rolls) => rolls.length));
  return [
    ...numbersFrom(0, rounds - 1).flatMap((round): PawnBeat[] => {
      const moment = { ...still, opening: { round, isSettled: false } };
      return [...tumble(moment), { ...moment, ticks: 55 }];
    }),
    { ...still, opening: { round: rounds, isSettled: true }, ticks: 110, sound: 'level-start' },
  ];
}

export function beatsOf({ history }: Table<Snakes>, number: number): PawnBeat[] {
  const after = history.positionAfter(number);
  if (number === 0) return openingBeats(after);
  const beats: PawnBeat[] = [];
  let now = stillMoment(history.positionAfter(number - 1));
  /** Adds a beat, after which the pawn rests where it came to. */
  const show = (change: Partial<TurnMoment>, timing: Beat, pawn: Partial<Pawn> = {}): void => {
    const seat = change.seat ?? now.seat;
    const square = now.pawns[seat]?.square ?? 1;
    const to = change.to ?? square;
    const pawns = now.pawns.with(seat, { ...(now.pawns[seat] as Pawn), square: to, ...pawn });
    now = { die: now.die, told: now.told, ...change, seat, from: square, to, pawns };
    beats.push({ ...now, ...timing });
  };

  for (const told of after.happenings) {
    const { seat } = told;
    if (told.type === 'roll') {
      beats.push(...tumble(now));
      const doubledRolls = Math.max((now.pawns[seat]?.doubledRolls ?? 0) - 1, 0);
      show({ told, die: `die-${told.die}` }, { ticks: 16 }, { doubledRolls });
    } else if (told.type === 'walk') {
      for (const [step, to] of numbersFrom(told.from + 1, told.to).entries()) {
        show({ to, travel: 'walk' }, { ticks: 10, sound: 'snakes/hop', rate: 2 ** (step / 12) });
      }
    } else if (told.type === 'stay' || told.type === 'again') {
      show({ seat, told, sparkles: told.type === 'again' }, { ticks: 45 });
    } else if ('to' in told) {
      const sound = told.type === 'scatter' ? 'snakes/hop' : `snakes/${told.type}`;
      show({ seat, told }, { ticks: 12 });
      show({ seat, to: told.to, travel: told.type }, { ticks: told.type === 'scatter' ? 30 : 54, sound });
    } else {
      const pawn = told.type === 'speed-up' ? { doubledRolls: DOUBLED_ROLLS } : {};
      show(
        { seat, told, sparkles: true },
        { ticks: 45, sound: told.type === 'win' ? 'medal' : `snakes/${told.type}` },
        pawn,
      );
    }
  }
  // The camera moves on to the next player.
  return [...beats, { ...now, travel: undefined, sparkles: false, from: now.to, to: stillMoment(after).to, ticks: 22 }];
}
