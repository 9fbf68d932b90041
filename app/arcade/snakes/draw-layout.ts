import { t } from '../../text/catalogue.ts';
import { Chance } from '../tabletop/chance.ts';
import type { Refused } from '../tabletop/text-lines.ts';
import { countsOf, type SnakesConfig, type SquareCounts } from './config.ts';
import { parseConfig } from './config-text.ts';
import { completesWall, FIRST_SQUARE, Layout, numbersFrom } from './layout.ts';
import { startingPosition, winnerOf } from './position.ts';
import { Ladder, Reshuffle, Snake, SpeedUp } from './squares.ts';
import { Turn } from './turn.ts';

const LAYOUT_STREAM = 1;
const TRIAL_GAMES = 3;
/** Many snakes and few ladders can make a game outlast the sun. A quick board is sought first, then a slow one. */
const PATIENCE = [
  { rolls: 1000, boards: 30 },
  { rolls: 10_000, boards: 6 },
  { rolls: 100_000, boards: 2 },
] as const;

/** The board that a game.config and a seed give. */
export function layoutFromConfig(text: string, seed: number): Layout | Refused {
  const read = parseConfig(text);
  if ('problem' in read) return read;
  return drawLayout(read.config, seed) ?? { problem: { line: read.snakeLine, message: t('config.too-many-snakes') } };
}

/** Undefined if no game on such a board would end. */
export function drawLayout(config: SnakesConfig, seed: number): Layout | undefined {
  const chance = Chance.of(seed, LAYOUT_STREAM);
  const counts = countsOf(config);
  for (const { rolls, boards } of PATIENCE) {
    for (let tried = 0; tried < boards; tried++) {
      const layout = scatter(config, counts, chance);
      if (endsWithin(layout, rolls, chance)) return layout;
    }
  }
  return undefined;
}

function scatter(config: SnakesConfig, counts: SquareCounts, chance: Chance): Layout {
  const notLast = numbersFrom(FIRST_SQUARE, config.columns * config.rows - 1);
  const snakes = new Set<number>();
  const others: number[] = [];
  for (const number of chance.shuffled(notLast.slice(1))) {
    if (snakes.size < counts.snake && !completesWall(snakes, number)) snakes.add(number);
    else others.push(number);
  }
  const ladders = others.splice(0, counts.ladder);
  const speedUps = others.splice(0, counts['speed-up']);
  const reshuffles = others.splice(0, counts.reshuffle);
  const plain = [FIRST_SQUARE, ...others];
  const highestPlain = Math.max(...plain);
  if (snakes.size < counts.snake || ladders.some((foot) => foot > highestPlain)) return scatter(config, counts, chance);

  return new Layout(config, [
    ...[...snakes].map((head) => new Snake(head, chance.pick(plain.filter((number) => number < head)))),
    ...ladders.map((foot) => new Ladder(foot, chance.pick(plain.filter((number) => number > foot)))),
    ...speedUps.map((number) => new SpeedUp(number)),
    ...reshuffles.map((number) => new Reshuffle(number)),
  ]);
}

/** Whether a pawn on its own finishes a few trial games in this many rolls each, on average. */
function endsWithin(layout: Layout, rolls: number, chance: Chance): boolean {
  let left = rolls * TRIAL_GAMES;
  for (let game = 0; game < TRIAL_GAMES; game++) {
    let position = startingPosition(layout, 1, Chance.of(chance.between(0, 2 ** 31)));
    while (winnerOf(position) === undefined) {
      if (left-- === 0) return false;
      position = new Turn(position).play(position.nextDie);
    }
  }
  return true;
}
