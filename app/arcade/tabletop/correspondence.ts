import { t } from '../../text/catalogue.ts';
import type { Game, GameTypes, Setup } from './game.ts';
import { type GameRecord, makeSavedGame, parseSavedGames } from './saved-game.ts';
import { CORRESPONDENT, HUMAN, shownSeats } from './seats.ts';
import { type Refused, reading, TextError } from './text-lines.ts';

/** The game as `reader` should open it: they are the human there, and those who play here are correspondents. */
export function makeLetter<T extends GameTypes>(game: Game<T>, record: GameRecord<T>, reader: number): string {
  const { setup, moves, played } = record;
  const seats = setup.seats.map(({ name, who }, seat) => {
    if (seat === reader) return { name, who: HUMAN };
    return { name, who: who === HUMAN ? CORRESPONDENT : who };
  });
  return makeSavedGame(game, { setup: { ...setup, seats }, moves: moves.slice(0, played), played });
}

/** Whether the last move was made here, and a correspondent waits for it: to move next, or to learn the result. */
export function isLetterDue<T extends GameTypes>(game: Game<T>, { setup, moves, played }: GameRecord<T>): boolean {
  const { referee } = game;
  if (played === 0 || !setup.seats.some(({ who }) => who === CORRESPONDENT)) return false;
  const isAway = (position: T['position']): boolean => setup.seats[referee.turnOf(position)]?.who === CORRESPONDENT;
  const before = moves
    .slice(0, played - 1)
    .reduce<T['position']>((at, move) => game.after(at, move), game.start(setup));
  const after = game.after(before, moves[played - 1]);
  return !isAway(before) && (isAway(after) || referee.resultOf(after) !== undefined);
}

/** The moves that a reply adds, if it continues this very game and moves for no human who plays here. */
export function readReply<T extends GameTypes>(
  game: Game<T>,
  { setup, moves, played }: GameRecord<T>,
  text: string,
): { readonly added: readonly T['move'][] } | Refused {
  const games = parseSavedGames(game, text);
  if ('problem' in games) return games;
  const { notation, referee } = game;
  const identity = ({ seed, seats, options }: Setup<T>): string =>
    JSON.stringify([seed, seats.length, notation.writeOptions(options)]);

  return reading(() => {
    const reply = games.find((each) => identity(each.setup) === identity(setup));
    if (!reply) throw new TextError(games[0]?.lines.header ?? 1, t('reply.other-game'));
    let position = game.start(setup);
    for (const [index, move] of reply.moves.slice(0, reply.played).entries()) {
      const line = reply.lines.moves[index] ?? reply.lines.end;
      const mover = shownSeats(game, setup.seats)[referee.turnOf(position)];
      const ours = index < played ? notation.writeMove(moves[index]) : undefined;
      if (ours && ours !== notation.writeMove(move)) {
        throw new TextError(line, t('reply.changes-move', { number: index + 1, move: ours }));
      }
      if (!ours && mover?.who === HUMAN) {
        throw new TextError(line, t('reply.moves-for-you', { number: index + 1, name: mover.name }));
      }
      position = game.after(position, move);
    }
    if (reply.played <= played) {
      throw new TextError(reply.lines.end, t('reply.nothing-new', { number: played + 1 }));
    }
    return { added: reply.moves.slice(played, reply.played) };
  });
}
