import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { CLASSIC_BOARD, isClassic } from '../../../app/arcade/snakes/classic.ts';
import { CONFIG_FILE } from '../../../app/arcade/snakes/config.ts';
import { HOUSE_RULES, type HouseRule } from '../../../app/arcade/snakes/house-rules.ts';
import { COMPUTER, PAWN_NAMES, type Snakes, snakes } from '../../../app/arcade/snakes/snakes.ts';
import type { Seat } from '../../../app/arcade/tabletop/game.ts';
import { HUMAN, LONGEST_NAME, objectionToNames, shownSeats, tidyName } from '../../../app/arcade/tabletop/seats.ts';
import { CAMPAIGN_ID } from '../../../app/game/pack.ts';
import { type TextId, t } from '../../../app/text/catalogue.ts';
import { storedName } from '../../../app/text/default-names.ts';
import { Picture } from '../../assets/picture.tsx';
import { host, isDesktop } from '../../host/host.ts';
import { hasFocus } from '../../host/window-state.ts';
import { Choice, offOn } from '../../shell/choice.tsx';
import { Dialog } from '../../shell/dialog.tsx';
import { Menu } from '../../shell/menu.tsx';
import { isConfirmed, tell } from '../../shell/notices.tsx';
import { numberOptions, WhoChoice } from '../tabletop/choices.tsx';
import type { SetupProps } from '../tabletop/kit.ts';
import { drawGameSeed } from '../tabletop/live-game.ts';
import { BoardChoices } from './board-choices.tsx';
import { ConfigFile } from './config-file.ts';

const RULE_NAMES: Readonly<Record<HouseRule, TextId>> = {
  'exact-finish': 'snakes.exact-finish',
  'six-again': 'snakes.six-again',
};

/** A field that is empty, or left as it was offered, stands for the pawn's own name. */
function nameToStore(name: string, seat: number): string {
  const id = PAWN_NAMES[seat];
  return id && ['', t(id)].includes(name) ? storedName(id) : name;
}

export function SetupDialog({ previous, offered, onStart, onCancel }: SetupProps<Snakes>): VNode {
  const file = useMemo(() => new ConfigFile(offered), []);
  const wantsClassic = useSignal(offered === undefined && previous !== undefined && isClassic(previous.options));
  const rules = useSignal(previous?.options.houseRules ?? []);
  const usualNames = PAWN_NAMES.map((name) => t(name));
  const count = useSignal(previous?.seats.length ?? snakes.seats.least);
  const before = shownSeats(snakes, previous?.seats ?? []);
  const seats = useSignal(usualNames.map((name, seat): Seat => before[seat] ?? { name, who: seat ? COMPUTER : HUMAN }));
  // The file is read again, since the player may have changed it in a text editor meanwhile.
  useEffect(() => void file.read(), [hasFocus.value]);

  const playing = seats.value.slice(0, count.value);
  const named = playing.map(({ name, who }, seat) => ({ name: nameToStore(tidyName(name), seat), who }));
  const objectionTo = (seated: readonly Seat[]): string | undefined => objectionToNames(seated.map(({ name }) => name));
  const objection = objectionTo(shownSeats(snakes, named)) ?? objectionTo(named);
  const change = (seat: number, changed: Partial<Seat>): void => {
    seats.value = seats.value.map((each, index) => (index === seat ? { ...each, ...changed } : each));
  };
  const start = async (): Promise<void> => {
    const seed = drawGameSeed();
    if (objection) return;
    const board = wantsClassic.value ? CLASSIC_BOARD : await file.makeBoard(seed);
    const onAgreed = wantsClassic.value ? undefined : () => file.save();
    if (board) onStart({ seed, seats: named, options: board.under(rules.value) }, onAgreed);
  };
  const replace = async (): Promise<void> => {
    if (
      await isConfirmed(
        t('config.replace-title', { fileName: CONFIG_FILE }),
        t('config.replace'),
        t('config.replace-no'),
        t('config.replace-yes'),
      )
    )
      await file.replaceWithDefault();
  };
  const showFolder = async (): Promise<void> => tell(await host.request('show-folder', CAMPAIGN_ID));

  const [config, fault] = wantsClassic.value ? [] : [file.config.value, file.fault.value];
  const isBroken = !config && fault !== undefined;
  return (
    <Dialog title={t('tabletop.new-game')} class="setup crowded" onBack={onCancel}>
      <Choice
        label={t('tabletop.players')}
        options={numberOptions(snakes.seats.least, snakes.seats.most)}
        value={count.value}
        onChange={(wanted) => {
          count.value = wanted;
        }}
      />
      {playing.map(({ name, who }, seat) => (
        <div class="seat named">
          <Picture name={`snakes/face-${seat + 1}`} />
          <input
            type="text"
            dir="auto"
            aria-label={t('seats.name-of', { number: seat + 1 })}
            placeholder={usualNames[seat]}
            maxLength={LONGEST_NAME}
            value={name}
            onInput={({ currentTarget }) => change(seat, { name: currentTarget.value })}
          />
          <WhoChoice
            game={snakes}
            label={t('seats.player', { number: seat + 1 })}
            who={who}
            onChange={(other) => change(seat, { who: other })}
          />
        </div>
      ))}
      {HOUSE_RULES.map((rule) => (
        <Choice
          label={t(RULE_NAMES[rule])}
          options={offOn()}
          value={rules.value.includes(rule)}
          onChange={(isOn) => {
            rules.value = HOUSE_RULES.filter((each) => (each === rule ? isOn : rules.value.includes(each)));
          }}
        />
      ))}
      <Choice
        label={t('snakes.which-board')}
        options={[
          [false, t('snakes.random-board')],
          [true, t('snakes.classic-board')],
        ]}
        value={wantsClassic.value}
        onChange={(wanted) => {
          wantsClassic.value = wanted;
        }}
      />
      <p class="dim heading">
        {wantsClassic.value ? t('snakes.classic-about') : t('config.heading', { fileName: CONFIG_FILE })}
      </p>
      {!wantsClassic.value && !file.isUnicode.value && <p class="doubt">{t('config.not-unicode')}</p>}
      {config && <BoardChoices config={config} onChange={(changed) => file.edit(changed)} />}
      <p class="bad" role="alert">
        {objection ?? fault}
      </p>
      <Menu
        items={[
          { label: t('tabletop.start'), isInitial: true, run: () => void start() },
          isBroken && isDesktop && { label: t('config.show'), run: () => void showFolder() },
          isBroken && { label: t('config.use-default'), run: () => void replace() },
          { label: t('common.cancel'), run: onCancel },
        ]}
      />
    </Dialog>
  );
}
