import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { ParsedLevel } from '../../app/game/formats/level-text.ts';
import { hasError } from '../../app/game/formats/problem.ts';
import type { Level } from '../../app/game/level.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import type { LevelCheck } from '../../app/solver/check-level.ts';
import { language } from '../../app/text/catalogue.ts';
import { askSolver, inTurn } from '../workers/solver.ts';

export type VerdictSoFar = LevelCheck | 'invalid' | 'thinking' | 'failed';

const MOST_REMEMBERED = 2000;

/** By the language and the level's id: nothing else bears on its verdict. */
const remembered = new Map<string, LevelCheck>();

async function check(level: Level, key: string, signal: AbortSignal): Promise<void> {
  remembered.set(key, remembered.get(key) ?? (await askSolver('checkLevel', [level], signal)));
  const [oldest = ''] = remembered.keys();
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
}

/** The solver's verdict, which it stops working on as soon as the level changes or the component goes. */
export function useVerdict({ level, problems }: ParsedLevel): VerdictSoFar {
  const key = level && !hasError(problems) ? `${language()} ${levelIdOf(level)}` : undefined;
  const answers = useSignal(0);
  const failedOn = useSignal('');
  useEffect(() => {
    if (!level || !key || remembered.has(key)) return undefined;
    const thinking = new AbortController();
    void inTurn(() => check(level, key, thinking.signal), thinking.signal).then(
      () => answers.value++,
      () => (failedOn.value = key),
    );
    return () => thinking.abort();
  }, [key]);
  // Reading it is what renders the component again when an answer comes.
  answers.value;
  return key ? (remembered.get(key) ?? (failedOn.value === key ? 'failed' : 'thinking')) : 'invalid';
}
