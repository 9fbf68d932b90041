import type { Steps } from '../storage/steps.ts';
import { type Transact, transactOnDisk } from './transact.ts';

const SLICE_MS = 20;

/** Lets the window's requests and the browser's drawing run, in the middle of long work. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

interface SliceOptions {
  /** For steps that use the player's files. Each slice is then a transaction. */
  readonly transact?: Transact;
  readonly afterSlice?: () => void;
  /** Work that may run during play must leave most of each frame to the game. */
  readonly sliceMs?: number;
}

/** Runs the steps for a few milliseconds at a time, and answers the window in between. */
export async function runInSlices<Result>(
  steps: Steps<Result>,
  { transact = transactOnDisk, afterSlice, sliceMs = SLICE_MS }: SliceOptions = {},
): Promise<Result> {
  const runSlice = (): IteratorResult<void, Result> => {
    const endMs = performance.now() + sliceMs;
    let step = steps.next();
    while (!step.done && performance.now() < endMs) step = steps.next();
    return step;
  };
  for (;;) {
    const step = await transact(runSlice);
    if (step.done) return step.value;
    afterSlice?.();
    await nextTask();
  }
}
