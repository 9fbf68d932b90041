import { Chance } from '../tabletop/chance.ts';
import type { Strategy } from '../tabletop/game.ts';
import { coordinatesOf } from './hex-grid.ts';
import { emptyCells, FACE_UP_TILES, type Position, playableValues } from './position.ts';
import type { Proximity } from './proximity.ts';
import { type Choice, Search } from './search.ts';
import { Sketch } from './sketch.ts';
import { FACE_VALUE, FINAL, type Outlook, TUNED, WARY } from './valuation.ts';

/** In positions weighed: about a tenth of a second. */
const HARD_BUDGET = 2_000_000;
const FACE_UP_MOVES = 2 * FACE_UP_TILES;
const FIRST_WIDTH = 4;

type Level = (view: Position, empties: readonly number[], chance: Chance) => Omit<Choice, 'worth'>;

function greedy(outlook: Outlook): (view: Position, empties: readonly number[]) => Choice {
  return (view, empties) =>
    new Search(Number.POSITIVE_INFINITY).best(Sketch.of(view, outlook, empties), 1, 1) as Choice;
}

/** Whether every tile still to be played is known. A bag's one face-down tile is: it is what is left. */
function isEndInSight({ tiles, bags }: Position, emptyCount: number): boolean {
  if (emptyCount <= FACE_UP_MOVES) return true;
  if (tiles === 'chosen') return emptyCount <= FACE_UP_MOVES + 2;
  return bags.every((bag) => new Set(bag.slice(FACE_UP_TILES)).size <= 1) && emptyCount <= 2 * FACE_UP_MOVES;
}

const hard: Level = (view, empties) => {
  if (isEndInSight(view, empties.length)) {
    const sketch = Sketch.of(view, FINAL, empties);
    const perfect = new Search(HARD_BUDGET).best(sketch, empties.length, Number.POSITIVE_INFINITY);
    if (perfect) return perfect;
  }
  // Ever more candidates, for as long as the budget lasts.
  const [search, sketch] = [new Search(HARD_BUDGET), Sketch.of(view, TUNED[view.tiles], empties)];
  const moveCount = empties.length * sketch.values().length;
  let best = greedy(TUNED[view.tiles])(view, empties);
  for (let width = FIRST_WIDTH; width < 2 * moveCount && !search.isSpent; width *= 2) {
    best = search.best(sketch, FACE_UP_MOVES, width) ?? best;
  }
  return best;
};

const LEVELS: Readonly<Record<string, Level>> = {
  random: (view, empties, chance) => ({ cell: chance.pick(empties), value: chance.pick(playableValues(view)) }),
  easy: greedy(FACE_VALUE),
  medium: greedy(WARY),
  hard,
};

export const strategy: Strategy<Proximity> = {
  levels: Object.keys(LEVELS),

  see(position) {
    const seen = (bag: readonly number[]): number[] => [
      ...bag.slice(0, FACE_UP_TILES),
      ...bag.slice(FACE_UP_TILES).sort((a, b) => a - b),
    ];
    return { ...position, bags: [seen(position.bags[0]), seen(position.bags[1])] };
  },

  choose(level, view) {
    const play = LEVELS[level];
    if (!play) throw new RangeError(`Proximity has no level "${level}".`);
    const empties = emptyCells(view);
    const chance = Chance.of(view.whim, empties.length);
    const { cell, value } = play(view, chance.shuffled(empties), chance);
    return [...coordinatesOf(view, cell), value];
  },
};
