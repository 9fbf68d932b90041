import { NORMAL } from './moves/commands.ts';
import { nearestCell } from './moves/places.ts';
import type { Puzzle } from './puzzle.ts';
import { NO_WAY, START_NODE, type Whereabouts } from './regions/chart.ts';
import { FewestChanges } from './regions/fewest-changes.ts';
import { flood } from './regions/flood.ts';
import type { Lack } from './regions/quest.ts';
import { playRoute } from './routes/play-route.ts';
import { stoppingPlace } from './stopping-place.ts';
import { BestCase } from './timing/best-case.ts';
import { findRoute, type Win } from './timing/find-route.ts';
import { Safety } from './timing/safety.ts';
import { Sweep } from './timing/sweep.ts';
import { beatable, type Finding, unbeatable, unknown } from './verdict.ts';

export interface Judgement {
  readonly finding: Finding;
  /** It has won in the real game. */
  readonly win: Win | null;
}

/** The verdict for one seed. */
export function judge(puzzle: Puzzle): Judgement {
  const isShutOut = isShutOutOnChart(puzzle);
  const search = isShutOut ? undefined : findRoute(puzzle, new Safety(puzzle.timetable), puzzle.newBudget());
  if (search?.result === 'won') {
    playRoute(puzzle, search.route);
    return { finding: beatable(), win: search };
  }

  // The chart lets him through every spike, but no pickup lasts for ever.
  const layoutAlone = new BestCase(puzzle, new Safety(puzzle.fixtures), puzzle.newBudget());
  if (puzzle.passesHazards && layoutAlone.isProvenLost()) return { finding: stoppedIn(puzzle, layoutAlone), win: null };
  const isLost = search?.result === 'lost';
  if (isShutOut || (isLost && puzzle.timetable === puzzle.fixtures))
    return { finding: stoppedOnChart(puzzle), win: null };
  return { finding: isLost ? blocked(puzzle) : unknown(), win: null };
}

function isShutOutOnChart({ guide, firstLack, newBudget }: Puzzle): boolean {
  if (!guide.chart.isComplete) return false;
  if (guide.costAt(firstLack, START_NODE) === NO_WAY) return true;
  if (guide.isExact || guide.chart.hops.pace !== NORMAL) return false;
  const { value, isProven } = new FewestChanges(guide, firstLack).least(newBudget());
  return value === null && isProven;
}

function blocked(puzzle: Puzzle): Finding {
  const sweep = new Sweep(puzzle, new Safety(puzzle.timetable), { timing: 'at-once', followsTheLate: true });
  sweep.run(puzzle.newBudget());
  return unbeatable('blocked-by-enemies', nearestCell(sweep.furthestPlace), puzzle.layout.level);
}

function stoppedIn(puzzle: Puzzle, { reached }: BestCase): Finding {
  const { spots } = puzzle.workspace;
  const lack = leastOf(reached.keys(), puzzle.firstLack);
  const places = (reached.get(lack) ?? []).map((spot) => ({
    arrangement: spots.arrangementOf(spot),
    place: spots.placeOf(spot),
  }));
  const reason = lack.opensDoors ? 'door-unreachable' : 'key-unreachable';
  return unbeatable(reason, stoppingPlace(puzzle, lack, places), puzzle.layout.level);
}

function stoppedOnChart(puzzle: Puzzle): Finding {
  const { guide, firstLack, passesHazards } = puzzle;
  const { chart, quest } = guide;
  const budget = puzzle.newBudget();
  const reached = flood(chart, quest, firstLack, passesHazards, budget);
  const lack = leastOf(reached.keys(), firstLack);
  function* places(): Generator<Whereabouts> {
    const marks = reached.get(lack) ?? [];
    for (let node = 0; node < marks.length; node++) {
      if (marks[node]) yield { arrangement: chart.arrangementOf(node), place: chart.placeOf(node) };
    }
  }
  // That he cannot get to a door with the keys is proven in any case.
  const isKeyOutOfReach = !lack.opensDoors && (!budget.isSpent || !guide.charts(firstLack));
  const reason = isKeyOutOfReach ? 'key-unreachable' : 'door-unreachable';
  return unbeatable(reason, stoppingPlace(puzzle, lack, places()), puzzle.layout.level);
}

function leastOf(lacks: Iterable<Lack>, first: Lack): Lack {
  return [...lacks].reduce((least, lack) => (lack.count < least.count ? lack : least), first);
}
