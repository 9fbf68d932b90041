import { signal } from '@preact/signals';
import type { Level } from '../../app/game/level.ts';
import { untilFetched } from '../host/fetching.ts';
import type { SolverJobs } from './solver-worker.ts';

/** The solver's jobs whose first input is a level. */
export type LevelJob = {
  [Job in keyof SolverJobs]: Level extends Parameters<SolverJobs[Job]>[0] ? Job : never;
}[keyof SolverJobs];
export type Inputs<Job extends LevelJob> = Parameters<SolverJobs[Job]> & [Level, ...unknown[]];
export type Answer<Job extends LevelJob> = ReturnType<SolverJobs[Job]> | 'thinking' | 'failed';

/** The cache and its library load with the first question, so the game starts without them. */
const cache = signal<typeof import('./solver-cache.ts') | 'thinking' | 'failed'>('thinking', {
  watched() {
    untilFetched(() => import('./solver-cache.ts')).then(
      (loaded) => (cache.value = loaded),
      () => (cache.value = 'failed'),
    );
  },
});

/**
 * The solver's answer so far, cached by the level's id and the other inputs. Call it while rendering: the component is
 * drawn again when the answer comes, and the solver stops once no component asks any more. It is not a hook, so one question
 * can depend on the answer to another.
 */
export function answerTo<Job extends LevelJob>(job: Job, ...inputs: Inputs<Job>): Answer<Job> {
  return typeof cache.value === 'string' ? cache.value : cache.value.answerTo(job, inputs);
}

/** It does not ask the question. */
export function isAnswered<Job extends LevelJob>(job: Job, ...inputs: Inputs<Job>): boolean {
  return typeof cache.value !== 'string' && cache.value.isAnswered(job, inputs);
}

/** Undefined while the solver thinks, or if it failed. */
export function ready<Found>(answer: Found | 'thinking' | 'failed'): Found | undefined {
  return answer === 'thinking' || answer === 'failed' ? undefined : answer;
}
