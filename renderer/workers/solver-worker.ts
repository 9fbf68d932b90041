import { checkLevel } from '../../app/solver/check-level.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { solveLevel } from '../../app/solver/solve-level.ts';
import { surveyLevel } from '../../app/workshop/survey.ts';

const JOBS = { checkLevel, humanRoute, solveLevel, surveyLevel };

export type SolverJobs = typeof JOBS;
export type SolverQuestion = readonly [job: keyof SolverJobs, inputs: readonly unknown[]];

addEventListener('message', ({ data: [job, inputs] }: MessageEvent<SolverQuestion>) => {
  postMessage(Reflect.apply(JOBS[job], undefined, inputs));
});
