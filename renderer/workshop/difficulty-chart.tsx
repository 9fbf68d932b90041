import type { VNode } from 'preact';
import { t } from '../../app/text/catalogue.ts';
import { DEMANDS, demandsOf, pointsOf } from '../../app/workshop/difficulty.ts';
import type { VerdictSoFar } from './solver-answers.ts';

/** The chart's least scale, so that a short or an easy pack is not drawn as a few huge bars. */
const LEAST = { bars: 20, points: 5 };
/** With more than this, a gap between bars would be under a pixel. */
const MOST_SPACED_BARS = 150;

const LABELS = {
  length: 'chart.length',
  timing: 'chart.timing',
  thinking: 'chart.thinking',
  lost: 'chart.lost',
} as const;

/** A bar for each level. It is four paths, however many levels there are. */
export function DifficultyChart({ verdicts }: { verdicts: readonly VerdictSoFar[] }): VNode {
  const bars = verdicts.map((verdict) => (typeof verdict === 'string' ? undefined : demandsOf(verdict)));
  const top = bars.reduce((most, bar) => Math.max(most, pointsOf(bar)), LEAST.points);
  const width = bars.length > MOST_SPACED_BARS ? 1 : 0.8;
  const box = (index: number, foot: number, height: number): string =>
    `M${index} ${(top - foot).toFixed(2)}h${width}v${(-height).toFixed(2)}h${-width}z`;
  const layers = DEMANDS.map((demand, layer) => {
    const boxes = bars.map((bar, index) => {
      const foot = DEMANDS.slice(0, layer).reduce((sum, below) => sum + (bar?.[below] ?? 0), 0);
      return bar?.[demand] ? box(index, foot, bar[demand]) : '';
    });
    return <path class={demand} d={boxes.join('')} />;
  });
  // A level with no win gets a mark at the top, so that colour is not the only thing that tells it from a bar.
  const lost = bars.map((bar, index) =>
    bar || verdicts[index] === 'thinking' ? '' : box(index, top * 0.9, top * 0.1),
  );
  return (
    <figure class="difficulty">
      <svg
        viewBox={`0 0 ${Math.max(bars.length, LEAST.bars)} ${top}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t('chart.title')}
      >
        {layers}
        <path class="lost" d={lost.join('')} />
      </svg>
      <figcaption>
        <span class="dim">{t('chart.title')}</span>
        {Object.entries(LABELS).map(([kind, label]) => (
          <span class={`swatch ${kind}`}>{t(label)}</span>
        ))}
      </figcaption>
    </figure>
  );
}
