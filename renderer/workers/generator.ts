import { signal } from '@preact/signals';
import type { Level } from '../../app/game/level.ts';
import { makeCode, type PuzzleCode } from '../../app/generator/calendar.ts';
import { WorkerPool } from './worker-pool.ts';

/** Null if no room was found, which can happen only for a code that asks for an idea. */
type Made = Level | null;

const pool = new WorkerPool<PuzzleCode, Made>(
  () => new Worker(new URL('./generator-worker.ts', import.meta.url), { type: 'module' }),
);

const MOST_KEPT = 12;

const made = new Map<string, Made>();
const madeCount = signal(0);
/** Only one level is generated at a time, which leaves a core for drawing. */
let making: { readonly name: string; readonly level: Promise<Made>; readonly stop: AbortController } | undefined;
let wanted: readonly PuzzleCode[] = [];

/** The number of the attempt that the generator has got to, from 1. */
export const attempt = signal(1);

/** Undefined until it has been made. A component that calls it is drawn again when another level is ready. */
export function readyLevel(code: PuzzleCode): Made | undefined {
  madeCount.value;
  return made.get(makeCode(code));
}

/** Generates a level now, cancelling any that was being made ahead. If it is stopped, the promise never settles. */
export function makeNow(code: PuzzleCode): Promise<Made> {
  const name = makeCode(code);
  if (making?.name === name) return making.level;
  making?.stop.abort();
  const stop = new AbortController();
  attempt.value = 1;
  const level = pool.ask(code, stop.signal, (number) => (attempt.value = number));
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
  wanted = codes.filter((code) => readyLevel(code) === undefined);
  if (making && !wanted.some((code) => makeCode(code) === making?.name)) stopMaking();
  if (!making && wanted[0]) void makeNow(wanted[0]).catch(() => {});
}

export function stopMaking(): void {
  making?.stop.abort();
  making = undefined;
}
