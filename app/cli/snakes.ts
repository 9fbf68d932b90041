import type { Command } from 'commander';
import { CLASSIC_BOARD, isClassic } from '../arcade/snakes/classic.ts';
import { CONFIG_FILE } from '../arcade/snakes/config.ts';
import { DEFAULT_CONFIG_TEXT } from '../arcade/snakes/config-text.ts';
import { layoutFromConfig } from '../arcade/snakes/draw-layout.ts';
import { HOUSE_RULES } from '../arcade/snakes/house-rules.ts';
import { type Layout, numbersFrom } from '../arcade/snakes/layout.ts';
import { describeProspects, entriesAt, sentence } from '../arcade/snakes/log.ts';
import type { Position } from '../arcade/snakes/position.ts';
import { COMPUTER, type Snakes, snakes } from '../arcade/snakes/snakes.ts';
import { Passage, type SquareKind } from '../arcade/snakes/squares.ts';
import type { Seat, Setup } from '../arcade/tabletop/game.ts';
import { HUMAN, objectionToNames, tidyName, whoMayPlay } from '../arcade/tabletop/seats.ts';
import { BadFile, readTextFile } from './tabletop/game-files.ts';
import { runGames, type TableOptions } from './tabletop/run-games.ts';
import type { Colour, Paint, TerminalView } from './tabletop/terminal-view.ts';

interface SnakesOptions extends TableOptions {
  readonly players?: string;
  readonly config?: string;
  readonly classic?: boolean;
  readonly exactFinish?: boolean;
  readonly sixAgain?: boolean;
  readonly auto?: boolean;
}

const MARKS: Readonly<Record<SquareKind, readonly [Colour, string]>> = {
  snake: ['red', 'v'],
  ladder: ['green', '^'],
  'speed-up': ['yellow', 'x2'],
  reshuffle: ['magenta', '??'],
};
const PAWN_LETTERS = 'ABCDEF';

/** Such as `Ann,Bob:computer`. */
function parsePlayers(text: string, command: Command): Seat[] {
  const seats = text.split(/[,，、،]/).map((entry) => {
    const who = whoMayPlay(snakes).find((each) => entry.trimEnd().toLowerCase().endsWith(`:${each}`));
    return { name: tidyName(who ? entry.slice(0, entry.lastIndexOf(':')) : entry), who: who ?? HUMAN };
  });
  const { least, most } = snakes.seats;
  const objection =
    seats.length < least || seats.length > most
      ? `Name from ${least} to ${most} players, with commas between them, as in --players Ann,Bob.`
      : objectionToNames(seats.map(({ name }) => name));
  if (objection) command.error(`error: ${objection}`);
  return seats;
}

function draw({ layout, pawns }: Position, paint: Paint): string[] {
  const digits = String(layout.last).length;
  const width = Math.max(2 * digits + 3, pawns.length + 1);
  const lines = Array.from({ length: 2 * layout.rows }, (): string[] => []);
  for (const number of numbersFrom(1, layout.last)) {
    const { column, row } = layout.cellOf(number);
    const square = layout.at(number);
    const [colour, mark] = square ? MARKS[square.kind] : (['dim', ''] as const);
    const label = `${number}${mark}${square instanceof Passage ? square.to : ''}`;
    const here = pawns.map((pawn, seat) => (pawn.square === number ? PAWN_LETTERS[seat] : '')).join('');
    (lines[2 * row] as string[])[column] = paint(colour, label.padEnd(width));
    (lines[2 * row + 1] as string[])[column] = here ? paint('cyan', here.padEnd(width)) : ' '.repeat(width);
  }
  const legend = 'v snake   ^ ladder   x2 speed-up   ?? reshuffle';
  return [...lines.map((cells) => cells.join('').trimEnd()).filter(Boolean), paint('dim', legend)];
}

const view: Omit<TerminalView<Snakes>, 'rematch'> = {
  help: 'Press Enter to roll.',
  onEnter: 'roll',
  draw,
  describeHint: describeProspects,

  standing: ({ position, setup }) =>
    position.order.map((seat) => {
      const { square, doubledRolls } = position.pawns[seat] ?? {};
      const doubled = doubledRolls ? `, doubled rolls left: ${doubledRolls}` : '';
      const state = square === position.layout.last ? 'has won' : `is on ${square}${doubled}`;
      return `(${PAWN_LETTERS[seat]}) ${setup.seats[seat]?.name} ${state}.`;
    }),

  describe: ({ history, setup }, number) =>
    entriesAt(history.positionAfter(number)).map((entry) => sentence(setup.seats, entry)),

  toJson: ({ position: { layout }, history, result, setup }) => ({
    columns: layout.columns,
    rows: layout.rows,
    squares: layout.squares,
    ...(layout.houseRules.length > 0 && { houseRules: layout.houseRules }),
    turns: history.played,
    winner: setup.seats[result?.winner ?? -1]?.name ?? null,
  }),
};

export function playSnakes(options: SnakesOptions, command: Command): Promise<void> {
  const { players = '', config, auto, load } = options;
  const seats = load ? [] : parsePlayers(players, command).map((seat) => (auto ? { ...seat, who: COMPUTER } : seat));
  const wanted = { 'exact-finish': options.exactFinish, 'six-again': options.sixAgain };
  const rules = HOUSE_RULES.filter((rule) => wanted[rule]);
  const boardFor = (seed: number, isFixed: boolean | undefined): Layout => {
    if (isFixed) return CLASSIC_BOARD;
    const drawn = layoutFromConfig(config === undefined ? DEFAULT_CONFIG_TEXT : readTextFile(config), seed);
    if ('problem' in drawn) throw new BadFile(config ?? CONFIG_FILE, drawn.problem);
    return drawn;
  };
  const rematch = ({ seats: seated, options: board }: Setup<Snakes>, seed: number): Setup<Snakes> => ({
    seed,
    seats: seated,
    options: boardFor(seed, config === undefined && isClassic(board)).under(board.houseRules),
  });
  return runGames(
    {
      game: snakes,
      view: { ...view, rematch },
      hasPeople: seats.some(({ who }) => who !== COMPUTER),
      setupFor: (seed) => ({ seed, seats, options: boardFor(seed, options.classic).under(rules) }),
    },
    options,
  );
}
