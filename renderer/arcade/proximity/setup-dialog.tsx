import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { LARGEST_BOARD, type Options, SHORTEST_SIDE, TILE_RULES } from '../../../app/arcade/proximity/position.ts';
import { type Proximity, proximity, proximitySetup } from '../../../app/arcade/proximity/proximity.ts';
import { HUMAN } from '../../../app/arcade/tabletop/seats.ts';
import { Choice } from '../../shell/choice.tsx';
import { Dialog } from '../../shell/dialog.tsx';
import { Menu } from '../../shell/menu.tsx';
import { capitalised } from '../../text/format.ts';
import { SizeChoices, WhoChoice } from '../tabletop/choices.tsx';
import type { SetupProps } from '../tabletop/kit.ts';
import { drawGameSeed } from '../tabletop/live-game.ts';

const EXPLAINED: Readonly<Record<Options['tiles'], string>> = {
  dealt: 'Each bag is shuffled, and two tiles lie face up.',
  chosen: 'You pick any tile that is left in your bag.',
};

export function SetupDialog({ previous, onStart, onCancel }: SetupProps<Proximity>): VNode {
  const setup = useSignal(previous ?? proximitySetup(HUMAN, 'easy', 0));
  const { seats, options } = setup.value;
  const change = (changed: Partial<Options>): void => {
    setup.value = { ...setup.value, options: { ...options, ...changed } };
  };
  return (
    <Dialog title="New game" class="setup" onBack={onCancel}>
      {seats.map(({ name, who }, seat) => (
        <WhoChoice
          game={proximity}
          label={name}
          who={who}
          onChange={(other) => {
            setup.value = { ...setup.value, seats: seats.with(seat, { name, who: other }) };
          }}
        />
      ))}
      <SizeChoices size={options} least={SHORTEST_SIDE} most={LARGEST_BOARD} onChange={change} />
      <Choice
        label="Tiles"
        options={TILE_RULES.map((rule) => [rule, capitalised(rule)])}
        value={options.tiles}
        onChange={(tiles) => change({ tiles })}
      />
      <p class="dim">{EXPLAINED[options.tiles]}</p>
      <Menu
        items={[
          { label: 'Start', isInitial: true, run: () => onStart({ ...setup.value, seed: drawGameSeed() }) },
          { label: 'Cancel', run: onCancel },
        ]}
      />
    </Dialog>
  );
}
