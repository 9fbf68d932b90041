import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Level } from '../../app/game/level.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import type { ShortCut } from '../../app/solver/short-cut.ts';
import type { Suggesting } from '../../app/solver/suggestions.ts';
import { askSolver } from '../workers/solver.ts';
import type { TestWin } from './editor.ts';
import type { VerdictSoFar } from './use-verdict.ts';

export interface Advice {
  /** For a level that cannot be won. */
  readonly suggesting?: Pick<Suggesting, 'found' | 'isDone'>;
  readonly shortCut?: ShortCut & { readonly win: TestWin };
}

/** A hand that is still drawing would only have the search cancelled, and that costs a warm worker. */
const SETTLE_MS = 250;

/** What the solver has to offer beyond its verdict. It is only ever about the level as it now is. */
export function useAdvice(level: Level | null, verdict: VerdictSoFar, win: TestWin | null): Advice {
  const answer = useSignal<{ verdict: VerdictSoFar; advice: Advice }>({ verdict: 'thinking', advice: {} });
  useEffect(() => {
    if (!level || typeof verdict === 'string') return undefined;
    const thinking = new AbortController();
    const give = (advice: Advice): void => {
      answer.value = { verdict, advice };
    };
    const think = async (): Promise<void> => {
      if (win?.levelId === levelIdOf(level) && win.changeCount > (verdict.changes ?? 0)) {
        const found = await askSolver('shortCutOf', [level, win.seed, win.changeCount], thinking.signal);
        if (found) give({ shortCut: { ...found, win } });
      }
      for (let search: Suggesting | undefined; verdict.verdict === 'unbeatable' && !search?.isDone; ) {
        search = await askSolver('suggestMore', [level, verdict, search], thinking.signal);
        give({ suggesting: search });
      }
    };
    give(verdict.verdict === 'unbeatable' ? { suggesting: { found: [], isDone: false } } : {});
    const timer = setTimeout(() => think().catch(() => give({})), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      thinking.abort();
    };
  }, [verdict, win]);
  return answer.value.verdict === verdict ? answer.value.advice : {};
}
