import { adviceFor, isLostAt } from '../../app/play/advice.ts';
import { nextIdeaFor } from '../../app/play/nudge.ts';
import { checkLevel, verdictOf, winnableSeed } from '../../app/solver/check-level.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { ideasNeeded, winWithout } from '../../app/solver/ideas.ts';
import { idleThings } from '../../app/solver/idle-things.ts';
import { parChangesOf } from '../../app/solver/par-changes.ts';
import { shortCutOf } from '../../app/solver/short-cut.ts';
import { parTicksOf } from '../../app/solver/solve-level.ts';
import { suggestMore } from '../../app/solver/suggestions.ts';
import { ENGLISH, speak } from '../../app/text/catalogue.ts';
import { loadCatalogue } from '../../app/text/languages.ts';
import { surveyLevel } from '../../app/workshop/survey.ts';

const JOBS = {
  adviceFor,
  checkLevel,
  humanRoute,
  idleThings,
  ideasNeeded,
  isLostAt,
  nextIdeaFor,
  parChangesOf,
  parTicksOf,
  shortCutOf,
  suggestMore,
  surveyLevel,
  verdictOf,
  winnableSeed,
  winWithout,
};

export type SolverJobs = typeof JOBS;
export type SolverQuestion = readonly [job: keyof SolverJobs, inputs: readonly unknown[], language: string];

addEventListener('message', async ({ data: [job, inputs, language] }: MessageEvent<SolverQuestion>) => {
  // Only verdicts contain text. If the language cannot be loaded, they are in English.
  if (job === 'checkLevel' || job === 'verdictOf') speak(await loadCatalogue(language).catch(() => ENGLISH));
  try {
    postMessage(Reflect.apply(JOBS[job], undefined, inputs));
  } catch (error) {
    // The pool listens for error events, and would not see a rejected promise.
    reportError(error);
  }
});
