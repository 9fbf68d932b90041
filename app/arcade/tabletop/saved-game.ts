import { Board } from './board.ts';
import type { Game, GameTypes, Setup } from './game.ts';
import { readSetup, writeSetup } from './setup-text.ts';
import { type Line, linesOf, quoted, type Refused, reading, TextError } from './text-lines.ts';

const VERSION = 1;
const HEADER = /^ricky-board-game (\d+)$/i;
const MOVE = /^(\d+) ?[.)] ?([^#]*)/;
const UNDONE = /^undone$/i;
const END = /^end$/i;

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

/** Replays the text through the referee. */
export function parseSavedGame<T extends GameTypes>(game: Game<T>, text: string): ReadGame<T> | Refused {
  return reading(() => {
    const { header, body, end } = findGame(text);
    const firstMove = body.findIndex((each) => MOVE.test(each.text) || UNDONE.test(each.text));
    const moveLines = firstMove < 0 ? [] : body.splice(firstMove);
    const setup = readSetup(game, body, moveLines[0]?.line ?? end);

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
  });
}

/** A game may come inside a letter, quoted or not, and beside an earlier state of itself: the longest counts. */
function findGame(text: string): { header: number; body: Line[]; end: number } {
  const games: { header: Line; body: Line[]; end?: number }[] = [];
  for (const { line, text: written } of linesOf(text)) {
    const each = { line, text: written.replace(/^[> ]+/, '') };
    const last = games.at(-1);
    if (HEADER.test(each.text)) games.push({ header: each, body: [] });
    else if (!last || each.text === '' || each.text.startsWith('#')) continue;
    else if (last.end === undefined && END.test(each.text)) last.end = line;
    else if (last.end === undefined) last.body.push(each);
    else if (line === last.end + 1 && MOVE.test(each.text)) throw new TextError(line, 'Put this move above "end".');
  }
  const [found] = games.sort((a, b) => b.body.length - a.body.length);
  if (!found) throw new TextError(1, `This is not a saved game: no line says "ricky-board-game ${VERSION}".`);
  const { header, body, end } = found;
  if (Number(HEADER.exec(header.text)?.[1]) > VERSION) {
    throw new TextError(header.line, "This game was saved by a newer Ricky's Adventure. Update yours to open it.");
  }
  if (end === undefined) {
    throw new TextError((body.at(-1) ?? header).line, 'The game is cut off here: its last line should be "end".');
  }
  return { header: header.line, body, end };
}

function readMove<T extends GameTypes>(
  { notation, referee }: Game<T>,
  board: Board<T>,
  { line, text }: Line,
): T['move'] {
  const { position, played } = board;
  const [, number, written = ''] = MOVE.exec(text) ?? [];
  if (Number(number) !== played + 1) throw new TextError(line, `Move ${played + 1} belongs here, not ${quoted(text)}.`);
  if (referee.resultOf(position)) throw new TextError(line, 'The game is over before this move.');
  const move = notation.readMove(written.trim(), position);
  if (move === undefined) {
    throw new TextError(line, `${quoted(written.trim())} is not a move. Write ${notation.moveForm}.`);
  }
  const objection = referee.objectionTo(position, move);
  if (objection) throw new TextError(line, `Move ${number} is illegal. ${objection}`);
  return move;
}
