// What the workshop asks the solver about a level. Each function is called while rendering, and gives the answer so far.

import { GameController } from '../../app/game/control/game-controller.ts';
import type { ParsedLevel } from '../../app/game/formats/level-text.ts';
import { hasError } from '../../app/game/formats/problem.ts';
import { type IdeaId, unmetNeeds } from '../../app/game/ideas/table.ts';
import { ideasAlreadySo, ideasOfBits } from '../../app/game/ideas/watch.ts';
import type { Level } from '../../app/game/level.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import type { LevelCheck } from '../../app/solver/check-level.ts';
import type { WinWithout } from '../../app/solver/ideas.ts';
import type { Thing } from '../../app/solver/idle-things.ts';
import type { Figure } from '../../app/solver/limits.ts';
import type { ShortCut } from '../../app/solver/short-cut.ts';
import type { Suggesting } from '../../app/solver/suggestions.ts';
import type { Finding } from '../../app/solver/verdict.ts';
import type { Survey } from '../../app/workshop/survey.ts';
import { answerTo, isAnswered, ready } from '../workers/solver-query.ts';
import type { TestWin } from './editor.ts';

export type VerdictSoFar = LevelCheck | 'invalid' | 'thinking' | 'failed';

/** What the editor shows beyond the verdict. Each part is missing until the solver has found it. */
export interface Analysis {
  /** Null if the solver failed. */
  readonly survey?: (Survey & { readonly level: Level }) | null;
  readonly idle?: readonly Thing[];
  /** For a level that cannot be won. */
  readonly suggesting?: Pick<Suggesting, 'found' | 'isDone'>;
  readonly shortCut?: ShortCut & { readonly win: TestWin };
  /** The ideas that it needs. Missing for a level with no known win. */
  readonly ideas?: Figure<readonly IdeaId[]> | 'thinking' | 'failed';
  /** The first idea on its `needs:` line that it does not need, and a win that goes without. */
  readonly unmet?: { readonly idea: IdeaId; readonly isAlreadySo?: boolean; readonly win?: WinWithout };
}

export function verdictOn({ level, problems }: ParsedLevel): VerdictSoFar {
  return level && !hasError(problems) ? answerTo('checkLevel', level) : 'invalid';
}

/** As `verdictOn`, but the verdict comes by itself as soon as it is proven, and its figures follow. */
export function earlyVerdictOn(file: ParsedLevel): VerdictSoFar | Finding {
  const { level, problems } = file;
  if (!level || hasError(problems) || isAnswered('checkLevel', level)) return verdictOn(file);
  const finding = answerTo('verdictOf', level);
  if (finding === 'thinking') return finding;
  const check = verdictOn(file);
  return check === 'thinking' ? (ready(finding) ?? check) : check;
}

/** It takes the verdict, so none of these questions is asked until that has come. */
export function analysisOf(level: Level, check: LevelCheck, win: TestWin | null): Analysis {
  const surveyed = answerTo('surveyLevel', level, check.parTicks !== null);
  const survey = ready(surveyed);
  // One question at a time, which keeps to the one warm worker.
  const ideas = check.parTicks === null ? undefined : surveyed === 'thinking' ? surveyed : ideasOf(level);
  return {
    ideas,
    unmet: typeof ideas === 'object' && ideas.value ? firstUnmet(level, ideas.value) : undefined,
    survey: surveyed === 'failed' ? null : survey && { ...survey, level },
    idle: survey && level.rules && ideas !== 'thinking' ? ready(answerTo('idleThings', level)) : undefined,
    suggesting: check.verdict === 'unbeatable' ? suggestionsFor(level, check) : undefined,
    shortCut: win ? shortCutFor(level, check, win) : undefined,
  };
}

/** Nothing under the first rules can change, so nothing there is an idea. */
function ideasOf(level: Level): Analysis['ideas'] {
  return level.rules ? answerTo('ideasNeeded', level) : { value: [], isProven: true };
}

function firstUnmet(level: Level, needed: readonly IdeaId[]): Analysis['unmet'] {
  const [idea] = unmetNeeds(level, needed);
  if (!idea) return undefined;
  const atStart = ideasOfBits(ideasAlreadySo(GameController.forLevel(level, 1).stage));
  if (atStart.includes(idea)) return { idea, isAlreadySo: true };
  return { idea, win: ready(answerTo('winWithout', level, idea)) ?? undefined };
}

/** Each answer holds one more edit, and is the input of the next question. */
function suggestionsFor(level: Level, check: LevelCheck): Analysis['suggesting'] {
  let search: Suggesting | undefined;
  while (!search?.isDone) {
    const next = answerTo('suggestMore', level, check, search);
    if (next === 'failed') return undefined;
    if (next === 'thinking') return search ?? { found: [], isDone: false };
    search = next;
  }
  return search;
}

function shortCutFor(level: Level, { changes }: LevelCheck, win: TestWin): Analysis['shortCut'] {
  if (win.levelId !== levelIdOf(level) || win.changeCount <= (changes ?? 0)) return undefined;
  const found = ready(answerTo('shortCutOf', level, win.seed, win.changeCount));
  return found ? { ...found, win } : undefined;
}
