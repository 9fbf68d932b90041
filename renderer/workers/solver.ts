import { language } from '../../app/text/catalogue.ts';
import type { SolverJobs, SolverQuestion } from './solver-worker.ts';
import { WorkerPool } from './worker-pool.ts';

const pool = new WorkerPool<SolverQuestion, unknown>(
  () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
);

/** The worker is kept this long after a verdict, since the player is probably editing and will want another. */
const BETWEEN_EDITS_MS = 5 * 60_000;

let queue: Promise<unknown> = Promise.resolve();

export function askSolver<Job extends keyof SolverJobs>(
  job: Job,
  inputs: Parameters<SolverJobs[Job]>,
  signal?: AbortSignal,
): Promise<ReturnType<SolverJobs[Job]>> {
  if (job === 'checkLevel') pool.keepWarm(BETWEEN_EDITS_MS);
  return pool.ask([job, inputs, language()], signal) as Promise<ReturnType<SolverJobs[Job]>>;
}

/**
 * Queues work that no game waits on. One job runs at a time, which reuses a warm worker and leaves a core for drawing.
 */
export function inTurn<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  const cancelled = new Promise((resolve) =>
    signal?.aborted ? resolve(null) : signal?.addEventListener('abort', resolve),
  );
  const result = queue.then(work);
  // The queue moves on when work is cancelled, since that never settles. A failure is reported only to the caller.
  queue = queue.then(() => Promise.race([result, cancelled])).catch(() => {});
  return result;
}

/** Resolves when the work that has been queued so far is done. */
export function queueDone(): Promise<unknown> {
  return queue;
}
