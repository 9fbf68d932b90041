import type { VNode } from 'preact';
import { countsOf, exact, SHARED_KINDS, type SnakesConfig, speedUpShare } from '../../../app/arcade/snakes/config.ts';
import { LARGEST_BOARD, mostActionSquares, numbersFrom, SHORTEST_SIDE } from '../../../app/arcade/snakes/layout.ts';
import { Choice } from '../../shell/choice.tsx';
import { capitalised } from '../../text/format.ts';
import { SizeChoices } from '../tabletop/choices.tsx';

const SHARE_STEP = 5;

/** Even steps up to `most`, and the present value among them wherever the file has put it. */
function steps(step: number, most: number, present: number, unit: string): (readonly [number, string])[] {
  const values = new Set([...numbersFrom(0, Math.floor(most / step)).map((count) => count * step), present]);
  return [...values].sort((a, b) => a - b).map((value) => [value, `${value}${unit}`]);
}

interface BoardChoicesProps {
  readonly config: SnakesConfig;
  readonly onChange: (change: Partial<SnakesConfig>) => void;
}

export function BoardChoices({ config, onChange }: BoardChoicesProps): VNode {
  const { actions, shares } = config;
  const counts = Object.entries(countsOf(config)).sort(([a], [b]) => a.localeCompare(b));
  return (
    <>
      <SizeChoices size={config} least={SHORTEST_SIDE} most={LARGEST_BOARD} onChange={onChange} />
      <Choice
        label="Action squares"
        options={steps(
          1,
          actions.isPercent ? 50 : mostActionSquares(config),
          actions.amount,
          actions.isPercent ? '%' : '',
        )}
        value={actions.amount}
        onChange={(amount) => onChange({ actions: { ...actions, amount } })}
      />
      {SHARED_KINDS.map((kind) => (
        <Choice
          label={`${capitalised(kind)}s`}
          options={steps(SHARE_STEP, exact(shares[kind] + speedUpShare(config)), shares[kind], '%')}
          value={shares[kind]}
          onChange={(share) => onChange({ shares: { ...shares, [kind]: share } })}
        />
      ))}
      <p class="dim">{counts.map(([kind, count]) => `${count} ${kind}${count === 1 ? '' : 's'}`).join(', ')}</p>
    </>
  );
}
