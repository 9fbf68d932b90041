import type { VNode } from 'preact';
import type { Game, GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { whoMayPlay } from '../../../app/arcade/tabletop/seats.ts';
import type { BoardSize } from '../../../app/arcade/tabletop/text-lines.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Choice } from '../../shell/choice.tsx';

interface WhoChoiceProps<T extends GameTypes> {
  readonly game: Game<T>;
  readonly label: string;
  readonly who: string;
  readonly onChange: (who: string) => void;
}

export function nameOfWho(who: string): string {
  return t('tabletop.who', { who });
}

export function WhoChoice<T extends GameTypes>({ game, label, who, onChange }: WhoChoiceProps<T>): VNode {
  const options = whoMayPlay(game).map((each) => [each, nameOfWho(each)] as const);
  return <Choice label={label} options={options} value={who} onChange={onChange} />;
}

export function numberOptions(least: number, most: number): (readonly [number, string])[] {
  return Array.from({ length: most - least + 1 }, (_, index) => [least + index, String(least + index)]);
}

interface SizeChoicesProps {
  readonly size: BoardSize;
  readonly least: number;
  readonly most: BoardSize;
  readonly onChange: (change: Partial<BoardSize>) => void;
}

export function SizeChoices({ size, least, most, onChange }: SizeChoicesProps): VNode {
  return (
    <>
      {(['columns', 'rows'] as const).map((side) => (
        <Choice
          label={t(side === 'columns' ? 'tabletop.columns' : 'tabletop.rows')}
          options={numberOptions(least, most[side])}
          value={size[side]}
          onChange={(length) => onChange({ [side]: length })}
        />
      ))}
    </>
  );
}
