import { indexOfCell } from '../game/changes.ts';
import type { Cell } from '../game/level.ts';
import type { LevelModel } from './level-model.ts';
import type { Arrangement, Configuration } from './moves/arrangements.ts';
import { type CellMove, cellMovesFrom } from './moves/cell-moves.ts';
import { nearestCell, type Position } from './moves/positions.ts';
import { BucketQueue, EMPTY } from './tables/bucket-queue.ts';
import { PairIndex } from './tables/pair-index.ts';

/** Somebody is waiting for the answer, so on a crowded board only the nearest configurations are tried. */
const MOST_CONFIGURATIONS = 3000;

export interface Arrival extends Configuration {
  readonly cellIndex: number;
  readonly ticks: number;
}

/** Dijkstra's algorithm over cell moves. It gives each configuration that he can walk to, the nearest first. */
export function* walksFrom(
  start: Configuration,
  movesFrom: (here: Configuration) => readonly Pick<CellMove, 'end' | 'ticks'>[],
): Generator<Arrival> {
  const index = new PairIndex<number, Arrangement, Position>();
  const queue = new BucketQueue<number>();
  const leastTicks: number[] = [];
  const add = ({ arrangement, position }: Configuration, ticks: number): void => {
    const id = index.add(arrangement, position);
    if (ticks >= (leastTicks[id] ?? Number.POSITIVE_INFINITY)) return;
    leastTicks[id] = ticks;
    queue.add(id, ticks);
  };

  add(start, 0);
  for (let id = queue.take(); id !== EMPTY && index.count < MOST_CONFIGURATIONS; id = queue.take()) {
    const ticks = queue.priority;
    if (ticks > (leastTicks[id] as number)) continue;
    const here = { arrangement: index.first(id), position: index.second(id) };
    yield { ...here, cellIndex: indexOfCell(nearestCell(here.position)), ticks };
    for (const move of movesFrom(here)) add(move.end, ticks + move.ticks);
  }
}

/** Whether he can come to rest in the cell without changing anything, if no enemy moves. */
export function canWalkTo(model: LevelModel, start: Configuration, cell: Cell): boolean {
  const movesFrom = (here: Configuration): CellMove[] => cellMovesFrom(model, here).filter(({ isChange }) => !isChange);
  for (const { cellIndex } of walksFrom(start, movesFrom)) {
    if (cellIndex === indexOfCell(cell)) return true;
  }
  return false;
}
