import { effect, signal, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { ParsedLevel } from '../../app/game/formats/level-text.ts';
import { type VerdictSoFar, verdictOn } from './solver-answers.ts';

/** A report is drawn again no more often than this. */
const REPORT_EVERY_MS = 250;
/** Cached verdicts come with no wait, and thousands in a row would hold up the page. */
const MOST_AT_ONCE = 100;

/** A verdict for each file. They are asked for one after another, since a pack may hold thousands. */
export function useVerdicts(files: readonly ParsedLevel[]): VerdictSoFar[] {
  const shown = useSignal<ReadonlyMap<ParsedLevel, VerdictSoFar>>(new Map());
  useEffect(() => {
    const found = new Map(shown.peek());
    const breaks = signal(0);
    let next = 0;
    const show = (): void => {
      if (found.size > shown.peek().size) shown.value = new Map(found);
    };
    const timer = setInterval(show, REPORT_EVERY_MS);
    const stop = effect(() => {
      breaks.value;
      for (const file of files.slice(next, next + MOST_AT_ONCE)) {
        const verdict = verdictOn(file);
        if (verdict === 'thinking') return;
        found.set(file, verdict);
        next++;
      }
      if (next < files.length) setTimeout(() => breaks.value++);
      else show();
    });
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [files]);
  return files.map((file) => shown.value.get(file) ?? 'thinking');
}
