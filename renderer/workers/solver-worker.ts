import { adviceFor, isLostAt } from '../../app/play/advice.ts';
import { checkLevel, verdictOf, winnableSeed } from '../../app/solver/check-level.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { idleThings } from '../../app/solver/idle-things.ts';
import { parTicksOf } from '../../app/solver/solve-level.ts';
import { ENGLISH, speak } from '../../app/text/catalogue.ts';
import { loadCatalogue } from '../../app/text/languages.ts';
import { surveyLevel } from '../../app/workshop/survey.ts';

const JOBS = {
  adviceFor,
  checkLevel,
  humanRoute,
  idleThings,
  isLostAt,
  parTicksOf,
  surveyLevel,
  verdictOf,
  winnableSeed,
};

export type SolverJobs = typeof JOBS;
export type SolverQuestion = readonly [job: keyof SolverJobs, inputs: readonly unknown[], language: string];

addEventListener('message', async ({ data: [job, inputs, language] }: MessageEvent<SolverQuestion>) => {
  // Only a verdict has words, and English ones are better than none.
  if (job === 'checkLevel' || job === 'verdictOf') speak(await loadCatalogue(language).catch(() => ENGLISH));
  try {
    postMessage(Reflect.apply(JOBS[job], undefined, inputs));
  } catch (error) {
    // The pool hears of errors, and not of rejections.
    reportError(error);
  }
});
