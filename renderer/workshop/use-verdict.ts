import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { ParsedLevel } from '../../app/game/formats/level-text.ts';
import { hasError } from '../../app/game/formats/problem.ts';
import type { Level } from '../../app/game/level.ts';
import type { LevelCheck } from '../../app/solver/check-level.ts';
import { askSolver } from '../workers/solver.ts';

export type VerdictSoFar = LevelCheck | 'invalid' | 'thinking';

const MOST_REMEMBERED = 2000;

/** By grid: nothing else about a level bears on its verdict. */
const remembered = new Map<string, LevelCheck>();
/** One level at a time, so that a screenful of thumbnails leaves a core for the game. */
let queue = Promise.resolve();

function checkInTurn(level: Level, signal: AbortSignal, onChecked: () => void): void {
  const cancelled = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()));
  const check = async (): Promise<void> => {
    const key = level.grid.join('');
    remembered.set(key, remembered.get(key) ?? (await askSolver('checkLevel', [level], signal)));
    const [oldest = ''] = remembered.keys();
    if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
    onChecked();
  };
  queue = queue.then(() => Promise.race([check(), cancelled])).catch(reportError);
}

/** The solver's verdict, which it stops working on as soon as the level changes or the component goes. */
export function useVerdict({ level, problems }: ParsedLevel): VerdictSoFar {
  const key = level && !hasError(problems) ? level.grid.join('') : undefined;
  const answers = useSignal(0);
  useEffect(() => {
    if (!level || !key || remembered.has(key)) return undefined;
    const thinking = new AbortController();
    checkInTurn(level, thinking.signal, () => answers.value++);
    return () => thinking.abort();
  }, [key]);
  // Reading it is what renders the component again when an answer comes.
  answers.value;
  return key ? (remembered.get(key) ?? 'thinking') : 'invalid';
}
