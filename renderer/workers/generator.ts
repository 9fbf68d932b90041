import { signal } from '@preact/signals';
import type { Level } from '../../app/game/level.ts';
import { makeCode, type PuzzleCode } from '../../app/generator/calendar.ts';
import { WorkerPool } from './worker-pool.ts';

const pool = new WorkerPool<PuzzleCode, Level>(
  () => new Worker(new URL('./generator-worker.ts', import.meta.url), { type: 'module' }),
);

const MOST_KEPT = 12;

const made = new Map<string, Level>();
const madeCount = signal(0);
/** Only one level is generated at a time, which leaves a core for drawing. */
let making: { readonly name: string; readonly level: Promise<Level>; readonly stop: AbortController } | undefined;
let wanted: readonly PuzzleCode[] = [];

/** A component that calls it is drawn again when another level is ready. */
export function readyLevel(code: PuzzleCode): Level | undefined {
  madeCount.value;
  return made.get(makeCode(code));
}

/** Generates a level now, cancelling any that was being made ahead. If it is stopped, the promise never settles. */
export function makeNow(code: PuzzleCode): Promise<Level> {
  const name = makeCode(code);
  if (making?.name === name) return making.level;
  making?.stop.abort();
  const stop = new AbortController();
  const level = pool.ask(code, stop.signal);
  making = { name, level, stop };
  level.then(
    (each) => {
      made.set(name, each);
      if (made.size > MOST_KEPT) made.delete(made.keys().next().value as string);
      making = undefined;
      madeCount.value++;
      makeAhead(wanted);
    },
    () => (making = undefined),
  );
  return level;
}

/** Generates these in turn, before they are asked for. The list replaces the previous one. */
export function makeAhead(codes: readonly PuzzleCode[]): void {
  wanted = codes.filter((code) => !readyLevel(code));
  if (making && !wanted.some((code) => makeCode(code) === making?.name)) stopMaking();
  if (!making && wanted[0]) void makeNow(wanted[0]).catch(() => {});
}

export function stopMaking(): void {
  making?.stop.abort();
  making = undefined;
}
