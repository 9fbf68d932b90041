import type { VNode } from 'preact';
import { formatScore } from '../../text/format.ts';
import type { Run } from './run.ts';

export function RollHud({ run }: { run: Run }): VNode {
  const { hud, bestBefore, seed } = run;
  const fields = [
    ['score', 'Score', formatScore(hud.score.value)],
    ['distance', 'Platform', hud.distance.value],
    ['best', 'Best', Math.max(bestBefore, run.wasStepped ? 0 : hud.distance.value)],
    ['speed', 'Speed', `x${hud.speedFactor.value.toFixed(2)}`],
    ['seed', 'Course', seed],
  ] as const;
  return (
    <>
      <dl class="roll-hud">
        {fields.map(([field, label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd data-hud={field}>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="roll-news" role="status">
        {hud.news.value && <p key={hud.news.value}>{hud.news.value}</p>}
      </div>
    </>
  );
}
