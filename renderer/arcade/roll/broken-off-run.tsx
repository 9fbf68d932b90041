import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isSigned, rankOf } from '../../../app/profile/high-scores.ts';
import { type Kept, keptIn, Slot } from '../../../app/profile/slot.ts';
import { abandoned } from '../../host/open-slots.ts';
import { profile } from '../../host/profile.ts';
import { tableOf } from '../../scores/high-score-window.ts';
import { InitialsEntry } from '../../scores/initials-entry.tsx';
import { ROLL_ID, recordDistance } from './records.ts';

/** Settles a run that was under way when its window closed: its distance counts, and a high score is there to sign. */
export function BrokenOffRun(): VNode | null {
  const runs = useSignal<readonly Kept<'roll'>[]>([]);
  useEffect(() => {
    void abandoned(keptIn(profile, 'roll')).then((found) => (runs.value = found));
  }, []);
  const run = runs.value.find(({ key }) => key in profile.read('roll').kept);
  const table = tableOf(ROLL_ID);
  const rank = run && !isSigned(table, run.result) ? rankOf(table, run.result.score, run.result.run) : undefined;
  useEffect(() => {
    if (run && rank === undefined) settle(run);
  }, [run?.key, rank]);
  if (!run || rank === undefined) return null;

  const sign = (initials: string): void => {
    void profile.save({ to: 'high-scores', table: ROLL_ID, entry: { initials, ...run.result } });
    settle(run);
  };
  return <InitialsEntry key={run.key} score={run.result.score} rank={rank} onSign={sign} />;
}

function settle(run: Kept<'roll'>): void {
  recordDistance(run.result.level);
  void new Slot(profile, 'roll', [run]).save(null);
}
