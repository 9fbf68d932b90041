import { GameController } from '../game/control/game-controller.ts';
import type { Move } from '../game/formats/moves.ts';
import type { Level } from '../game/level.ts';
import { trailOf } from '../picture/trail.ts';
import { humanRoute } from './human-route.ts';
import type { Budget } from './limits.ts';
import { COMMAND_COUNT, NORMAL, WAIT } from './moves/commands.ts';
import { NOWHERE } from './moves/places.ts';
import { type Puzzle, Puzzles } from './puzzle.ts';
import { NO_WAY, START_NODE, type Whereabouts } from './regions/chart.ts';
import { Guide } from './regions/guide.ts';
import { endsLevel, type Lack } from './regions/quest.ts';
import { playRoute } from './routes/play-route.ts';
import { BucketQueue, EMPTY } from './tables/bucket-queue.ts';
import { EXPOSED, Safety } from './timing/safety.ts';

const COST_STATES = 5;
/** Where he cannot wait once he has set out, as in a fall, setting out is tried at these delays. */
const DELAYS_TICKS = Array.from({ length: 25 }, (_, index) => index * 10);

export interface ShortCut {
  /** They have won in the real game. */
  readonly moves: readonly Move[];
  readonly changeCount: number;
}

interface Arrival extends Whereabouts {
  readonly lack: Lack;
  readonly changeCount: number;
  readonly tick: number;
  readonly command: number;
  readonly from?: Arrival;
}

/** A win with fewer changes than somebody needed. The fastest route will not do: it may well make more. */
export function shortCutOf(level: Level, seed: number, changesMade: number): ShortCut | null {
  const puzzles = new Puzzles(level);
  const puzzle = puzzles.of(seed);
  const ticksToGo = puzzles.guide('plain', 'win');
  const changesToGo = new Guide(ticksToGo.chart, ticksToGo.quest, { measure: 'changes' });
  const budget = puzzle.newBudget();
  let moves: Move[] | null = null;
  for (let most = changesToGo.costAt(puzzle.firstLack, START_NODE); most < changesMade && !moves; most++) {
    const win = winWithin(puzzle, { ticksToGo, changesToGo }, most, budget.part(0.5));
    moves = win && playRoute(puzzle, routeTo(win));
  }
  // That search goes round pickups, and one may lie in the way.
  moves ??= humanRoute(level, seed);
  if (!moves) return null;
  const changeCount = trailOf(GameController.forLevel(level, seed), moves).changes.length;
  return changeCount < changesMade ? { moves, changeCount } : null;
}

/** Like the main search, it keeps the earliest arrival in each safe stretch; unlike that, it counts changes. */
function winWithin(
  { layout, timetable, start, firstLack, effects, deadlineTick }: Puzzle,
  { ticksToGo, changesToGo }: Record<'ticksToGo' | 'changesToGo', Guide>,
  most: number,
  budget: Budget,
): Arrival | null {
  const { motion, touches, meter, stage } = layout;
  const [safety, queue] = [new Safety(timetable), new BucketQueue()];
  const [arrivals, earliest] = [[] as Arrival[], new Map<string, number>()];
  const canWait = ({ arrangement, place }: Whereabouts): boolean =>
    motion.step(arrangement, place, WAIT, NORMAL) === place && motion.arrangementAfter === arrangement;
  const lastTickAt = (arrival: Arrival): number =>
    canWait(arrival) ? safety.safeUntil(arrival.place, arrival.tick, EXPOSED) : arrival.tick;
  const add = (arrival: Arrival, toGo: number): void => {
    const { arrangement, place, lack, changeCount, tick } = arrival;
    const key = [arrangement, place, lack.id, changeCount, stage.hasMovingEnemies && lastTickAt(arrival)].join();
    meter.states += COST_STATES;
    if (tick >= (earliest.get(key) ?? Number.POSITIVE_INFINITY)) return;
    earliest.set(key, tick);
    queue.add(arrivals.push(arrival) - 1, tick + toGo);
  };

  add({ ...start, lack: firstLack, changeCount: 0, tick: 0, command: WAIT }, 0);
  for (let index = queue.take(); index !== EMPTY && !budget.isSpent; index = queue.take()) {
    const from = arrivals[index] as Arrival;
    if (from.tick > 0 && endsLevel(from.lack, touches.at(from.place))) return from;
    const lastTick = Math.min(lastTickAt(from) + 1, deadlineTick);
    for (let command = 0; command < COMMAND_COUNT; command++) {
      const place = motion.step(from.arrangement, from.place, command, NORMAL);
      const [arrangement, changeCount] = [motion.arrangementAfter, from.changeCount + motion.changeCount];
      if (place === NOWHERE || (place === from.place && arrangement === from.arrangement)) continue;
      const touch = touches.at(place);
      const changesLeft = changesToGo.costFrom(from.lack, arrangement, place);
      if (changesLeft === NO_WAY || changeCount + changesLeft > most) continue;
      if (touch.pickups.some((pickup) => effects[pickup])) continue;

      const next = { arrangement, place, lack: ticksToGo.quest.after(from.lack, touch), changeCount, command, from };
      const toGo = ticksToGo.costFrom(from.lack, arrangement, place);
      const delays = stage.hasMovingEnemies && !canWait(next) ? DELAYS_TICKS : [0];
      for (let tick = safety.safeFrom(place, from.tick + 1, EXPOSED); tick <= lastTick; ) {
        const until = safety.safeUntil(place, tick, EXPOSED);
        for (const delay of delays)
          if (tick + delay <= Math.min(until, lastTick)) add({ ...next, tick: tick + delay }, toGo);
        tick = until < lastTick ? safety.safeFrom(place, until + 1, EXPOSED) : lastTick + 1;
      }
    }
  }
  return null;
}

function routeTo(win: Arrival): Uint8Array {
  const route = new Uint8Array(win.tick).fill(WAIT);
  for (let arrival = win; arrival.from; arrival = arrival.from) route[arrival.tick - 1] = arrival.command;
  return route;
}
