import type { SolverJobs, SolverQuestion } from './solver-worker.ts';
import { WorkerPool } from './worker-pool.ts';

const pool = new WorkerPool<SolverQuestion, unknown>(
  () => new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' }),
);

export function askSolver<Job extends keyof SolverJobs>(
  job: Job,
  inputs: Parameters<SolverJobs[Job]>,
  signal?: AbortSignal,
): Promise<ReturnType<SolverJobs[Job]>> {
  return pool.ask([job, inputs], signal) as Promise<ReturnType<SolverJobs[Job]>>;
}
