import { totalTicks } from '../game/formats/moves.ts';
import { levelIdOf } from '../game/level-id.ts';
import type { Leg } from '../game/replay/replay.ts';
import type { Splits } from '../profile/documents.ts';

/** The run's total time at the end of each level that it has won. */
export function splitsOf(run: string, legs: readonly Leg[]): Splits {
  let ticks = 0;
  return {
    run,
    levels: legs.map(({ level, moves }) => {
      ticks += totalTicks(moves);
      return { id: levelIdOf(level), ticks };
    }),
  };
}

/** Runs are compared with those that set out from the same level. */
export function courseOf(packId: string, [first]: readonly Leg[]): string {
  return `${packId} ${first && levelIdOf(first.level)}`;
}

/** How many ticks the run is behind the other after its last level. Undefined unless both won the same levels. */
export function ticksBehind({ levels }: Splits, other: Splits | undefined): number | undefined {
  const [last, rival] = [levels.at(-1), other?.levels[levels.length - 1]];
  const isSameWay = levels.every(({ id }, index) => other?.levels[index]?.id === id);
  return last && rival && isSameWay ? last.ticks - rival.ticks : undefined;
}
