import { t } from '../../text/catalogue.ts';
import { Board } from './board.ts';
import { findGames, type GameLines, MOVE, UNDONE, VERSION } from './find-games.ts';
import type { Game, GameTypes, Setup } from './game.ts';
import { readSetup, writeSetup } from './setup-text.ts';
import { type Line, linesOf, quoted, type Refused, reading, TextError } from './text-lines.ts';

export interface GameRecord<T extends GameTypes> {
  readonly setup: Setup<T>;
  readonly moves: readonly T['move'][];
  /** The moves past this many were taken back, and can be redone. */
  readonly played: number;
}

export interface ReadGame<T extends GameTypes> extends GameRecord<T> {
  /** Where things stand in the text, for messages. */
  readonly lines: { readonly header: number; readonly moves: readonly number[]; readonly end: number };
}

export function makeSavedGame<T extends GameTypes>(game: Game<T>, { setup, moves, played }: GameRecord<T>): string {
  let position = game.start(setup);
  const moveLines = moves.flatMap((move, index) => {
    const mover = setup.seats[game.referee.turnOf(position)];
    position = game.after(position, move);
    const line = `${index + 1}. ${game.notation.writeMove(move)}  # ${mover?.name}`;
    return index === played ? ['undone', line] : line;
  });
  return [`ricky-board-game ${VERSION}`, ...writeSetup(game, setup), '', ...moveLines, 'end', ''].join('\n');
}

export function holdsSavedGame(text: string): boolean {
  return /^[>\s]{0,20}ricky-board-game \d/im.test(text);
}

/** Every game that the text may mean, each replayed through the referee. */
export function parseSavedGames<T extends GameTypes>(
  game: Game<T>,
  text: string,
  longest?: number,
): ReadGame<T>[] | Refused {
  return reading(() => findGames(linesOf(text, longest)).map((lines) => readGame(game, lines)));
}

/** For where nobody can be asked which. */
export function parseSavedGame<T extends GameTypes>(
  game: Game<T>,
  text: string,
  longest?: number,
): ReadGame<T> | Refused {
  const read = parseSavedGames(game, text, longest);
  if ('problem' in read) return read;
  const [first, second] = read as [ReadGame<T>, ReadGame<T>?];
  if (!second) return first;
  const message = t('game-text.several', { first: first.lines.header });
  return { problem: { line: second.lines.header, message } };
}

function readGame<T extends GameTypes>(game: Game<T>, { header, body, end }: GameLines): ReadGame<T> {
  const firstMove = body.findIndex((each) => MOVE.test(each.text) || UNDONE.test(each.text));
  const moveLines = firstMove < 0 ? [] : body.slice(firstMove);
  const setup = readSetup(game, body.slice(0, body.length - moveLines.length), moveLines[0]?.line ?? end);

  const board = new Board(game, setup);
  const lines: number[] = [];
  let played: number | undefined;
  for (const each of moveLines) {
    if (UNDONE.test(each.text)) {
      played ??= board.played;
    } else {
      board.make(readMove(game, board, each));
      lines.push(each.line);
    }
  }
  return { setup, moves: board.moves, played: played ?? board.played, lines: { header, moves: lines, end } };
}

function readMove<T extends GameTypes>(
  { notation, referee }: Game<T>,
  board: Board<T>,
  { line, text }: Line,
): T['move'] {
  const { position, played } = board;
  const [, number, written = ''] = MOVE.exec(text) ?? [];
  if (Number(number) !== played + 1)
    throw new TextError(line, t('game-text.out-of-order', { number: played + 1, text: quoted(text) }));
  if (referee.resultOf(position)) throw new TextError(line, t('game-text.already-over'));
  const move = notation.readMove(written.trim(), position);
  if (move === undefined) {
    throw new TextError(
      line,
      t('game-text.not-a-move', { text: quoted(written.trim()), advice: t(notation.moveForm) }),
    );
  }
  const objection = referee.objectionTo(position, move);
  if (objection) throw new TextError(line, t('game-text.illegal', { number: played + 1, objection }));
  return move;
}
