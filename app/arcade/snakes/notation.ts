import { t } from '../../text/catalogue.ts';
import type { Notation } from '../tabletop/game.ts';
import { type Field, fieldNamed, quoted, readSize, refuseOthers, TextError } from '../tabletop/text-lines.ts';
import { HOUSE_RULES, type HouseRule } from './house-rules.ts';
import { completesWall, FIRST_SQUARE, LARGEST_BOARD, Layout, mostActionSquares, SHORTEST_SIDE } from './layout.ts';
import type { Snakes } from './snakes.ts';
import { type ActionSquare, Ladder, Passage, Reshuffle, Snake, SpeedUp } from './squares.ts';

const RULES_KEY = 'house rules';

function describeSquare(square: ActionSquare): string {
  return square instanceof Passage ? `${square.kind} to ${square.to}` : square.kind;
}

export const notation: Notation<Snakes> = {
  moveForm: 'snakes.move-form',

  writeMove: (die) => `roll ${die}`,

  /** "roll" alone takes what the die gives. */
  readMove(text, { nextDie }) {
    const match = /^(?:r(?:oll)?)? ?(\d{1,3})?$/i.exec(text);
    return match && text !== '' ? Number(match[1] ?? nextDie) : undefined;
  },

  // The squares are spelled out, so that a saved game does not depend on how boards are drawn.
  writeOptions: ({ columns, rows, squares, houseRules }) => [
    ['board', `${columns} by ${rows}`],
    ...(houseRules.length > 0 ? [[RULES_KEY, houseRules.join(', ')] as const] : []),
    ...squares.map((square) => [`square ${square.number}`, describeSquare(square)] as const),
  ],

  readOptions(fields, endLine) {
    refuseOthers(fields, /^(board|house rules|square \d+)$/);
    const size = readSize(fieldNamed(fields, 'board', endLine), SHORTEST_SIDE, LARGEST_BOARD);
    const squareFields = fields.filter(({ key }) => key.startsWith('square'));
    const extra = squareFields[mostActionSquares(size)];
    if (extra) throw new TextError(extra.line, t('snakes.too-many-squares'));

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
    const hasRules = fields.some(({ key }) => key === RULES_KEY);
    return hasRules ? layout.under(readRules(fieldNamed(fields, RULES_KEY, endLine))) : layout;
  },
};

function readRules({ line, value }: Field): HouseRule[] {
  return (value.toLowerCase().match(/[^ ,]+/g) ?? []).map((word) => {
    const rule = HOUSE_RULES.find((each) => each === word);
    if (rule) return rule;
    throw new TextError(line, t('snakes.not-a-rule', { word: quoted(word), rules: HOUSE_RULES.join(', ') }));
  });
}

function readSquare({ line, key, value }: Field): ActionSquare {
  const number = Number(key.split(' ')[1]);
  const [, kind, to] = /^(\S+)(?: to (\d+))?$/.exec(value.toLowerCase()) ?? [];
  if (kind === 'snake' && to) return new Snake(number, Number(to));
  if (kind === 'ladder' && to) return new Ladder(number, Number(to));
  if (kind === 'speed-up' && !to) return new SpeedUp(number);
  if (kind === 'reshuffle' && !to) return new Reshuffle(number);
  throw new TextError(line, t('snakes.not-a-square', { value: quoted(value) }));
}

function objectionTo(square: ActionSquare, layout: Layout, snakes: ReadonlySet<number>): string | undefined {
  const { number } = square;
  if (number <= FIRST_SQUARE || number >= layout.last) return t('snakes.square-range', { last: layout.last - 1 });
  if (layout.at(number) !== square) return t('snakes.square-twice', { number });
  if (!(square instanceof Passage)) return undefined;
  const isPlain = square.to >= FIRST_SQUARE && square.to < layout.last && !layout.at(square.to);
  if (square instanceof Ladder) {
    return isPlain && square.to > number ? undefined : t('snakes.bad-ladder');
  }
  if (!isPlain || square.to > number) return t('snakes.bad-snake');
  return completesWall(snakes, number) ? t('snakes.wall') : undefined;
}
