import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import type { Figures } from '../../app/solver/check-level.ts';
import { MAX_SLACK_TICKS } from '../../app/solver/limits.ts';
import { t } from '../../app/text/catalogue.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { formatSeconds } from '../text/format.ts';
import { OVERLAYS } from './editor.ts';
import type { VerdictSoFar } from './solver-answers.ts';

/** The solver's figures under their own names, each with what it means, and a legend of the overlays. */
export function DetailsDialog({ verdict, onClose }: { verdict: VerdictSoFar; onClose: () => void }): VNode {
  const figure = (name: keyof Figures, bound: string, format: (value: number) => string = formatSeconds): string => {
    const value = typeof verdict === 'string' ? null : verdict[name];
    if (typeof verdict === 'string' || typeof value !== 'number') return '-';
    return (verdict.unproven.includes(name) ? bound : '') + format(value);
  };
  const slack = (ticks: number): string => t('figure.slack-ticks', { ticks, most: MAX_SLACK_TICKS });
  const hasGemPar = typeof verdict !== 'string' && typeof verdict.gemParTicks === 'number';
  const pars = { value: figure('parTicks', '≤'), gems: figure('gemParTicks', '≤') };
  const rows = [
    [t(hasGemPar ? 'figure.par-with-gems' : 'figure.par', pars), t('figure.par-about')],
    [
      t('figure.slack', { value: figure('slackTicks', '≥', slack) }),
      t('figure.slack-about', { rate: TICKS_PER_SECOND }),
    ],
    [t('figure.changes', { value: figure('changes', '≤', String) }), t('figure.changes-about')],
    [t('figure.seeds'), t('figure.seeds-about')],
    ...OVERLAYS.map((overlay) => [t(`overlay.${overlay}`), t(`overlay-about.${overlay}`)]),
  ];
  return (
    <Dialog title={t('figure.title')} class="notice figures" onBack={onClose}>
      <dl class="scrolls" tabIndex={0}>
        {rows.map(([name, about]) => (
          <div>
            <dt class="doubt">{name}</dt>
            <dd>{about}</dd>
          </div>
        ))}
      </dl>
      <Menu items={[{ label: t('common.ok'), run: onClose }]} />
    </Dialog>
  );
}
