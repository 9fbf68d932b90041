import type { Notation } from '../tabletop/game.ts';
import { type Field, fieldNamed, quoted, readSize, refuseOthers, TextError } from '../tabletop/text-lines.ts';
import { completesWall, FIRST_SQUARE, LARGEST_BOARD, Layout, mostActionSquares, SHORTEST_SIDE } from './layout.ts';
import type { Snakes } from './snakes.ts';
import { type ActionSquare, Ladder, Passage, Reshuffle, Snake, SpeedUp } from './squares.ts';

function describeSquare(square: ActionSquare): string {
  return square instanceof Passage ? `${square.kind} to ${square.to}` : square.kind;
}

export const notation: Notation<Snakes> = {
  moveForm: 'the roll, as in "roll 4"',

  writeMove: (die) => `roll ${die}`,

  /** "roll" alone takes what the die gives. */
  readMove(text, { nextDie }) {
    const match = /^(?:r(?:oll)?)? ?(\d{1,3})?$/i.exec(text);
    return match && text !== '' ? Number(match[1] ?? nextDie) : undefined;
  },

  // The squares are spelled out, so that a saved game does not depend on how boards are drawn.
  writeOptions: ({ columns, rows, squares }) => [
    ['board', `${columns} by ${rows}`],
    ...squares.map((square) => [`square ${square.number}`, describeSquare(square)] as const),
  ],

  readOptions(fields, endLine) {
    refuseOthers(fields, /^(board|square \d+)$/);
    const size = readSize(fieldNamed(fields, 'board', endLine), SHORTEST_SIDE, LARGEST_BOARD);
    const squareFields = fields.filter(({ key }) => key !== 'board');
    const extra = squareFields[mostActionSquares(size)];
    if (extra) throw new TextError(extra.line, 'Action squares may cover half of the board at most.');

    const read = squareFields.map((field) => [readSquare(field), field.line] as const);
    const layout = new Layout(
      size,
      read.map(([square]) => square),
    );
    const snakes = new Set<number>();
    for (const [square, line] of read) {
      const objection = objectionTo(square, layout, snakes);
      if (objection) throw new TextError(line, objection);
      if (square instanceof Snake) snakes.add(square.number);
    }
    return layout;
  },
};

function readSquare({ line, key, value }: Field): ActionSquare {
  const number = Number(key.split(' ')[1]);
  const [, kind, to] = /^(\S+)(?: to (\d+))?$/.exec(value.toLowerCase()) ?? [];
  if (kind === 'snake' && to) return new Snake(number, Number(to));
  if (kind === 'ladder' && to) return new Ladder(number, Number(to));
  if (kind === 'speed-up' && !to) return new SpeedUp(number);
  if (kind === 'reshuffle' && !to) return new Reshuffle(number);
  throw new TextError(line, `${quoted(value)} is none of "snake to 4", "ladder to 20", "speed-up" and "reshuffle".`);
}

function objectionTo(square: ActionSquare, layout: Layout, snakes: ReadonlySet<number>): string | undefined {
  const { number } = square;
  if (number <= FIRST_SQUARE || number >= layout.last) return `Action squares are from 2 to ${layout.last - 1}.`;
  if (layout.at(number) !== square) return `Square ${number} is given twice. Keep one line.`;
  if (!(square instanceof Passage)) return undefined;
  const isPlain = square.to >= FIRST_SQUARE && square.to < layout.last && !layout.at(square.to);
  if (square instanceof Ladder) {
    return isPlain && square.to > number ? undefined : 'A ladder leads to a plain square ahead, never the last.';
  }
  if (!isPlain || square.to > number) return 'A snake leads to a plain square behind.';
  return completesWall(snakes, number) ? 'This snake makes a row of six, which no roll could pass.' : undefined;
}
