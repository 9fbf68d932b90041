import { checksum, makeReplay } from '../../app/game/formats/replay-text.ts';
import type { Level } from '../../app/game/level.ts';
import type { PackLevel } from '../../app/game/pack.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import type { Leg } from '../../app/game/replay/replay.ts';
import type { BestTime, Mark } from '../../app/profile/documents.ts';
import { save, stored, withEntry } from '../host/profile.ts';
import { askSolver, inTurn } from '../workers/solver.ts';

/** A pack's first level is always open, whatever its number. */
export function reachedIn(packId: string, levels: readonly PackLevel[]): number {
  return Math.max(stored.progress.value.reached[packId] ?? 0, levels[0]?.number ?? 0);
}

export function reach(packId: string, levelNumber: number): void {
  const { reached } = stored.progress.peek();
  if (levelNumber > (reached[packId] ?? 0)) void save('progress', { reached: withEntry(reached, packId, levelNumber) });
}

export function bestOn({ grid }: Level): BestTime | undefined {
  return stored.progress.value.bests[checksum(grid)];
}

/** The fastest time for this very deal: barrels and pickups make one seed quicker than another. */
export async function parOf(
  { level, seed }: Pick<Leg, 'level' | 'seed'>,
  signal?: AbortSignal,
): Promise<number | null> {
  return (await inTurn(() => askSolver('solveLevel', [level, seed], signal), signal)).ticks;
}

/** Keeps an unaided win if it lost no life and beats the best so far. A full-speed time always beats a slowed one. */
export function offerBest(leg: Leg, marks: readonly Mark[]): boolean {
  const { result, ...rest } = new Recorder([leg], 1, () => leg.seed, [leg]).toReplay();
  const [old, isSlowed] = [bestOn(leg.level), marks.includes('slowed')];
  const wasSlowed = old?.marks.includes('slowed');
  const isBetter = !old || (isSlowed === wasSlowed ? result.ticks < old.ticks : wasSlowed);
  if (result.outcome !== 'won' || !isBetter) return false;

  const replay = makeReplay({ ...rest, result });
  const keep = (parTicks: number | null): void => {
    const best: BestTime = { ticks: result.ticks, parTicks, marks: isSlowed ? ['slowed'] : [], replay };
    void save('progress', { bests: withEntry(stored.progress.peek().bests, checksum(leg.level.grid), best) });
  };
  keep(null);
  void parOf(leg).then((parTicks) => bestOn(leg.level)?.replay === replay && keep(parTicks));
  return true;
}
