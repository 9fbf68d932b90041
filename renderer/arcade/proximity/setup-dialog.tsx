import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LARGEST_BOARD, type Options, SHORTEST_SIDE, TILE_RULES } from '../../../app/arcade/proximity/position.ts';
import { type Proximity, proximity, proximitySetup } from '../../../app/arcade/proximity/proximity.ts';
import { HUMAN, shownSeats } from '../../../app/arcade/tabletop/seats.ts';
import { type TextId, t } from '../../../app/text/catalogue.ts';
import { Choice } from '../../shell/choice.tsx';
import { Dialog } from '../../shell/dialog.tsx';
import { Menu } from '../../shell/menu.tsx';
import { SizeChoices, WhoChoice } from '../tabletop/choices.tsx';
import type { SetupProps } from '../tabletop/kit.ts';
import { drawGameSeed } from '../tabletop/live-game.ts';

const TILE_TEXTS: Readonly<Record<Options['tiles'], { readonly name: TextId; readonly about: TextId }>> = {
  dealt: { name: 'proximity.dealt', about: 'proximity.dealt-is' },
  chosen: { name: 'proximity.chosen', about: 'proximity.chosen-is' },
};

export function SetupDialog({ previous, onStart, onCancel }: SetupProps<Proximity>): VNode {
  const [blue = HUMAN, red = 'easy'] = previous?.seats.map(({ who }) => who) ?? [];
  const setup = useSignal(proximitySetup(blue, red, 0, previous?.options));
  const { seats, options } = setup.value;
  const change = (changed: Partial<Options>): void => {
    setup.value = { ...setup.value, options: { ...options, ...changed } };
  };
  return (
    <Dialog title={t('tabletop.new-game')} class="setup" onBack={onCancel}>
      {shownSeats(proximity, seats).map(({ name, who }, seat) => (
        <WhoChoice
          game={proximity}
          label={name}
          who={who}
          onChange={(other) => {
            setup.value = {
              ...setup.value,
              seats: seats.map((each, index) => (index === seat ? { ...each, who: other } : each)),
            };
          }}
        />
      ))}
      <SizeChoices size={options} least={SHORTEST_SIDE} most={LARGEST_BOARD} onChange={change} />
      <Choice
        label={t('proximity.tiles')}
        options={TILE_RULES.map((rule) => [rule, t(TILE_TEXTS[rule].name)])}
        value={options.tiles}
        onChange={(tiles) => change({ tiles })}
      />
      <p class="dim">{t(TILE_TEXTS[options.tiles].about)}</p>
      <Menu
        items={[
          { label: t('tabletop.start'), isInitial: true, run: () => onStart({ ...setup.value, seed: drawGameSeed() }) },
          { label: t('common.cancel'), run: onCancel },
        ]}
      />
    </Dialog>
  );
}
