import type { Game, GameTypes, Setup } from './game.ts';
import { type GameRecord, makeSavedGame, parseSavedGame } from './saved-game.ts';
import { CORRESPONDENT, HUMAN } from './seats.ts';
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

/** The moves that a reply adds, if it continues this very game and moves for no human who plays here. */
export function readReply<T extends GameTypes>(
  game: Game<T>,
  { setup, moves, played }: GameRecord<T>,
  text: string,
): { readonly added: readonly T['move'][] } | Refused {
  const reply = parseSavedGame(game, text);
  if ('problem' in reply) return reply;
  const { notation, referee } = game;
  const identity = ({ seed, seats, options }: Setup<T>): string =>
    JSON.stringify([seed, seats.length, notation.writeOptions(options)]);

  return reading(() => {
    if (identity(reply.setup) !== identity(setup)) {
      throw new TextError(reply.lines.header, 'This reply belongs to another game: its setup differs from yours.');
    }
    let position = game.start(setup);
    for (const [index, move] of reply.moves.slice(0, reply.played).entries()) {
      const line = reply.lines.moves[index] ?? reply.lines.end;
      const mover = setup.seats[referee.turnOf(position)];
      const ours = index < played ? notation.writeMove(moves[index]) : undefined;
      if (ours && ours !== notation.writeMove(move)) {
        throw new TextError(line, `Move ${index + 1} was ${ours} in your game. This reply changes it.`);
      }
      if (!ours && mover?.who === HUMAN) {
        throw new TextError(line, `This reply makes move ${index + 1} for ${mover.name}, who plays here.`);
      }
      position = game.after(position, move);
    }
    if (reply.played <= played) {
      throw new TextError(reply.lines.end, `This has no new move: your game is waiting for move ${played + 1}.`);
    }
    return { added: reply.moves.slice(played, reply.played) };
  });
}
