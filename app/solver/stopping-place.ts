import type { Cell } from '../game/level.ts';
import { CELL_PX } from '../game/rules.ts';
import type { Layout } from './layout.ts';
import { COMMAND_COUNT, SLOW, WAIT } from './moves/commands.ts';
import { nearestCell, placeAt, xOf, yOf } from './moves/places.ts';
import type { Puzzle } from './puzzle.ts';
import { Chart, NO_WAY, OPEN, type Whereabouts } from './regions/chart.ts';
import type { Lack } from './regions/quest.ts';

/** It is only for a message, so a large level gets a rough answer. */
const BUDGET_STATES = 100_000;
const MOST_TRIED = 20_000;

/** Of the places where he gets to stand with that lack, the one nearest to what he needs next. */
export function stoppingPlace(puzzle: Puzzle, lack: Lack, reached: Iterable<Whereabouts>): Cell {
  const { layout, start, guide } = puzzle;
  const { stage, touches } = layout;
  const isGoal = (place: number): boolean => {
    const touch = touches.at(place);
    return lack.opensDoors ? touch.doors.length > 0 : guide.quest.after(lack, touch) !== lack;
  };
  const footholds = footholdsAmong(layout, reached);

  // Along the way that he would go without hazards; failing that, as the crow flies.
  const chart = new Chart(layout, start, { kind: 'loose' }, puzzle.newBudget(BUDGET_STATES));
  const ticks = chart.costsTo('ticks', (node) => (isGoal(chart.placeOf(node)) ? 0 : OPEN));
  const way = footholds.map(({ arrangement, place }) =>
    chart.costFrom(arrangement, place, 'ticks', (node) => ticks[node] as number),
  );
  const goals = [...stage.doors, ...stage.keys].filter(({ x, y }) => isGoal(placeAt(x, y)));
  const asTheCrowFlies = ({ place }: Whereabouts): number =>
    Math.min(...goals.map(({ x, y }) => (x - xOf(place)) ** 2 + (y - yOf(place)) ** 2));
  const distances = way.some((each) => each !== NO_WAY) ? way : footholds.map(asTheCrowFlies);
  const least = distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return nearestCell((footholds[distances.indexOf(least)] ?? start).place);
}

/** Each place at least once, with the brinks that he can walk to from it. */
function footholdsAmong({ motion, touches }: Layout, reached: Iterable<Whereabouts>): Whereabouts[] {
  const footholds: Whereabouts[] = [];
  const seen = new Set<number>();
  let tried = 0;
  for (const { arrangement, place } of reached) {
    if (tried++ > MOST_TRIED && seen.has(place)) continue;
    seen.add(place);
    const stepFrom = (from: number, command: number): number =>
      motion.quietTarget(motion.movesFrom(arrangement, from, SLOW), command);
    for (let command = 0; command < COMMAND_COUNT; command++) {
      let [brink, next] = [-1, place];
      for (let px = 0; px < CELL_PX && next >= 0 && next !== brink; px++, next = stepFrom(next, command)) {
        if (stepFrom(next, WAIT) !== next || (next !== place && touches.isHazard(next))) break;
        brink = next;
      }
      if (brink >= 0 && (brink !== place || command === WAIT)) footholds.push({ arrangement, place: brink });
    }
  }
  return footholds;
}
