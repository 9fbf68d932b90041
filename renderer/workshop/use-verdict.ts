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

/** A report is drawn again no more often than this. */
const REPORT_EVERY_MS = 250;

function keyOf({ level, problems }: ParsedLevel): string | undefined {
  return level && !hasError(problems) ? `${language()} ${levelIdOf(level)}` : undefined;
}

async function check(level: Level, key: string, signal: AbortSignal): Promise<LevelCheck> {
  const verdict = remembered.get(key) ?? (await askSolver('checkLevel', [level], signal));
  remembered.set(key, verdict);
  const [oldest = ''] = remembered.keys();
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  return verdict;
}

/** The solver's verdict, which it stops working on as soon as the level changes or the component goes. */
export function useVerdict(file: ParsedLevel): VerdictSoFar {
  const [{ level }, key] = [file, keyOf(file)];
  const answers = useSignal(0);
  const failedOn = useSignal('');
  // As it was for this render: by the time of the effect, another screen's question may have been answered.
  const known = key ? remembered.get(key) : undefined;
  useEffect(() => {
    if (!level || !key || known) return undefined;
    const thinking = new AbortController();
    void inTurn(() => check(level, key, thinking.signal), thinking.signal).then(
      () => answers.value++,
      () => (failedOn.value = key),
    );
    return () => thinking.abort();
  }, [key]);
  // Reading it is what renders the component again when an answer comes.
  answers.value;
  return key ? (known ?? (failedOn.value === key ? 'failed' : 'thinking')) : 'invalid';
}

/** A verdict for each file, worked out in order. */
export function useVerdicts(files: readonly ParsedLevel[]): VerdictSoFar[] {
  const shown = useSignal<ReadonlyMap<ParsedLevel, VerdictSoFar>>(new Map());
  useEffect(() => {
    const thinking = new AbortController();
    const { signal } = thinking;
    const found = new Map(shown.peek());
    const show = (): void => {
      if (found.size > shown.peek().size) shown.value = new Map(found);
    };
    const timer = setInterval(show, REPORT_EVERY_MS);
    const work = async (): Promise<void> => {
      for (const [index, file] of files.entries()) {
        // Remembered verdicts come with no wait, and thousands in a row would hold up the page.
        if (index % 100 === 99) await new Promise((resolve) => setTimeout(resolve));
        if (signal.aborted) return;
        const [{ level }, key] = [file, keyOf(file)];
        const verdict =
          level && key ? inTurn(() => check(level, key, signal), signal).catch(() => 'failed' as const) : 'invalid';
        found.set(file, await verdict);
      }
      clearInterval(timer);
      show();
    };
    void work();
    return () => {
      clearInterval(timer);
      thinking.abort();
    };
  }, [files]);
  return files.map((file) => shown.value.get(file) ?? 'thinking');
}
