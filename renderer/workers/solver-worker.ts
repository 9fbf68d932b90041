import { adviceFor, isLostAt } from '../../app/play/advice.ts';
import { checkLevel, winnableSeed } from '../../app/solver/check-level.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { idleThings } from '../../app/solver/idle-things.ts';
import { parTicksOf } from '../../app/solver/solve-level.ts';
import { surveyLevel } from '../../app/workshop/survey.ts';

const JOBS = { adviceFor, checkLevel, humanRoute, idleThings, isLostAt, parTicksOf, surveyLevel, winnableSeed };

export type SolverJobs = typeof JOBS;
export type SolverQuestion = readonly [job: keyof SolverJobs, inputs: readonly unknown[]];

addEventListener('message', ({ data: [job, inputs] }: MessageEvent<SolverQuestion>) => {
  postMessage(Reflect.apply(JOBS[job], undefined, inputs));
});
