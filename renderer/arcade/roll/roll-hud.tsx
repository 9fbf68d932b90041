import type { VNode } from 'preact';
import { t } from '../../../app/text/catalogue.ts';
import { formatScore } from '../../text/format.ts';
import type { Run } from './run.ts';

export function RollHud({ run }: { run: Run }): VNode {
  const { hud, bestBefore, seed } = run;
  const fields = [
    ['score', t('hud.score'), formatScore(hud.score.value)],
    ['distance', t('roll.platform'), hud.distance.value],
    ['best', t('roll.best'), Math.max(bestBefore, run.wasStepped ? 0 : hud.distance.value)],
    ['speed', t('roll.speed'), t('roll.factor', { factor: hud.speedFactor.value })],
    ['seed', t('roll.course'), seed],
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
