import { InvalidArgumentError } from 'commander';
import { describeMove } from '../arcade/proximity/describe.ts';
import { columnName } from '../arcade/proximity/hex-grid.ts';
import {
  FACE_UP_TILES,
  LARGEST_BOARD,
  type Move,
  type Options,
  SHORTEST_SIDE,
  SIDE_NAMES,
  sumsOf,
} from '../arcade/proximity/position.ts';
import { type Proximity, proximity, proximitySetup } from '../arcade/proximity/proximity.ts';
import { type BoardSize, reading, readSize } from '../arcade/tabletop/text-lines.ts';
import { runGames, type TableOptions } from './tabletop/run-games.ts';
import type { Paint, TerminalView } from './tabletop/terminal-view.ts';

interface ProximityOptions extends TableOptions {
  readonly blue: string;
  readonly red: string;
  readonly board: BoardSize;
  readonly tiles: Options['tiles'];
}

export function parseBoardSize(text: string): BoardSize {
  const size = reading(() => readSize({ line: 1, value: text.trim() }, SHORTEST_SIDE, LARGEST_BOARD));
  if ('problem' in size) throw new InvalidArgumentError(size.problem.message);
  return size;
}

function drawTile(tile: number, paint: Paint): string {
  const value = String(Math.abs(tile)).padStart(2);
  if (tile === 0) return paint('dim', '  . ');
  return tile > 0 ? paint('blue', `(${value})`) : paint('red', `[${value}]`);
}

const view: TerminalView<Proximity> = {
  help: 'Type a cell, such as "C2", or with chosen tiles a cell and a value, such as "C2 12".',

  draw({ columns, rows, cells }, paint) {
    const letters = Array.from({ length: columns }, (_, x) => `  ${columnName(x)} `).join('');
    const lines = Array.from({ length: rows }, (_, y) => {
      const tiles = cells.slice(y * columns, (y + 1) * columns).map((tile) => drawTile(tile, paint));
      return `${String(y + 1).padStart(2)} ${y % 2 ? '  ' : ''}${tiles.join('')}`;
    });
    return [`   ${letters}`, ...lines, `     ${letters}`];
  },

  standing({ position, setup, result }) {
    const sums = sumsOf(position);
    if (result) {
      const outcome = result.winner === null ? 'A draw' : `${setup.seats[result.winner]?.name} wins`;
      return [`${outcome}: blue ${sums[0]}, red ${sums[1]}.`];
    }
    return position.bags.map((bag, side) => {
      const tiles =
        position.tiles === 'dealt' ? `Tiles: ${bag.slice(0, FACE_UP_TILES).join(', then ')}` : `Bag: ${bag.join(' ')}`;
      return `${setup.seats[side]?.name} ${side ? '[ ]' : '( )'} has ${sums[side]}. ${tiles}`;
    });
  },

  describe({ history, setup }, number) {
    if (number === 0) return [];
    const before = history.positionAfter(number - 1);
    return [`${number}. ${setup.seats[before.side]?.name}: ${describeMove(before, history.moves[number - 1] as Move)}`];
  },

  describeHint: describeMove,

  rematch: (setup, seed) => ({ ...setup, seed }),

  toJson: ({ history, position, result }) => ({
    moves: history.moves.slice(0, history.played),
    score: sumsOf(position),
    winner: result ? (SIDE_NAMES[result.winner ?? -1] ?? 'draw') : null,
  }),
};

export function playProximity(options: ProximityOptions): Promise<void> {
  const { blue, red, board, tiles } = options;
  const hasPeople = [blue, red].some((who) => !proximity.strategy.levels.includes(who));
  return runGames(
    { game: proximity, view, hasPeople, setupFor: (seed) => proximitySetup(blue, red, seed, { ...board, tiles }) },
    options,
  );
}
