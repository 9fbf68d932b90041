import type { VNode } from 'preact';
import { countsOf, exact, SHARED_KINDS, type SnakesConfig, speedUpShare } from '../../../app/arcade/snakes/config.ts';
import { LARGEST_BOARD, mostActionSquares, numbersFrom, SHORTEST_SIDE } from '../../../app/arcade/snakes/layout.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Choice } from '../../shell/choice.tsx';
import { SizeChoices } from '../tabletop/choices.tsx';

const SHARE_STEP = 5;

/**
 * The values to choose from: even steps up to `most`, plus the present value, which the file may have set to anything.
 */
function steps(step: number, most: number, present: number, isPercent: boolean): (readonly [number, string])[] {
  const values = new Set([...numbersFrom(0, Math.floor(most / step)).map((count) => count * step), present]);
  return [...values]
    .sort((a, b) => a - b)
    .map((value) => [value, isPercent ? t('common.percent', { percent: value }) : String(value)]);
}

interface BoardChoicesProps {
  readonly config: SnakesConfig;
  readonly onChange: (change: Partial<SnakesConfig>) => void;
}

export function BoardChoices({ config, onChange }: BoardChoicesProps): VNode {
  const { actions, shares } = config;
  const { 'speed-up': speedUp, ...counts } = countsOf(config);
  return (
    <>
      <SizeChoices size={config} least={SHORTEST_SIDE} most={LARGEST_BOARD} onChange={onChange} />
      <Choice
        label={t('snakes.action-squares')}
        options={steps(1, actions.isPercent ? 50 : mostActionSquares(config), actions.amount, actions.isPercent)}
        value={actions.amount}
        onChange={(amount) => onChange({ actions: { ...actions, amount } })}
      />
      {SHARED_KINDS.map((kind) => (
        <Choice
          label={t('snakes.share-of', { kind })}
          options={steps(SHARE_STEP, exact(shares[kind] + speedUpShare(config)), shares[kind], true)}
          value={shares[kind]}
          onChange={(share) => onChange({ shares: { ...shares, [kind]: share } })}
        />
      ))}
      <p class="dim board-counts">{t('snakes.counts', { ...counts, speedUp })}</p>
    </>
  );
}
