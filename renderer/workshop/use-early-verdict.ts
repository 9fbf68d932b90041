import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { ParsedLevel } from '../../app/game/formats/level-text.ts';
import { hasError } from '../../app/game/formats/problem.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import type { Finding } from '../../app/solver/verdict.ts';
import { askSolver, inTurn } from '../workers/solver.ts';
import { useVerdict, type VerdictSoFar } from './use-verdict.ts';

/** As `useVerdict`, but the verdict comes by itself as soon as it is proven, and its figures follow. */
export function useEarlyVerdict(file: ParsedLevel): VerdictSoFar | Finding {
  const { level, problems } = file;
  const id = level && !hasError(problems) ? levelIdOf(level) : undefined;
  const early = useSignal<{ readonly id: string; readonly finding: Finding } | undefined>(undefined);
  // This effect comes before that of `useVerdict`, so its question is first in the queue.
  useEffect(() => {
    if (!level || !id || whole !== 'thinking') return undefined;
    const thinking = new AbortController();
    inTurn(() => askSolver('verdictOf', [level], thinking.signal), thinking.signal).then(
      (finding) => (early.value = { id, finding }),
      () => {},
    );
    return () => thinking.abort();
  }, [id]);
  const whole = useVerdict(file);
  const known = early.value;
  return whole === 'thinking' && known && known.id === id ? known.finding : whole;
}
