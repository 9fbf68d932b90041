import { language } from '../../app/text/catalogue.ts';
import type { SolverJobs, SolverQuestion } from './solver-worker.ts';
import { WorkerPool } from './worker-pool.ts';

const pool = new WorkerPool<SolverQuestion, unknown>(
  () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
);

/** Whoever has had a verdict is making a level, and will want the next. */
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

/** For work that no game waits on: one piece at a time, so that it shares a warm worker and leaves a core for drawing. */
export function inTurn<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  const cancelled = new Promise((resolve) =>
    signal?.aborted ? resolve(null) : signal?.addEventListener('abort', resolve),
  );
  const result = queue.then(work);
  // Cancelled work never settles, and a failure is its caller's to see.
  queue = queue.then(() => Promise.race([result, cancelled])).catch(() => {});
  return result;
}
