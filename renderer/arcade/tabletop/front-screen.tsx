import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { type GameRecord, parseSavedGame } from '../../../app/arcade/tabletop/saved-game.ts';
import { keptIn } from '../../../app/profile/slot.ts';
import { Picture } from '../../assets/picture.tsx';
import { useMusic } from '../../audio/music.ts';
import { profile } from '../../host/profile.ts';
import { Menu } from '../../shell/menu.tsx';
import { openScreen } from '../../shell/navigation.ts';
import { Page } from '../../shell/page.tsx';
import { RulesPage } from '../../shell/rules-page.tsx';
import { isFinished, readGame, waysToBegin } from './game-texts.ts';
import type { Beat, Kit } from './kit.ts';
import { LiveGame } from './live-game.ts';

/** A board game's own menu. */
export function FrontScreen<T extends GameTypes, B extends Beat>({ kit }: { kit: Kit<T, B> }): VNode {
  const { game, title, SetupDialog, PlayScreen } = kit;
  const isSettingUp = useSignal(false);
  useMusic(game.id);

  const text = keptIn(profile, 'board-games', game.id)[0]?.text;
  const kept = useMemo(() => {
    const read = parseSavedGame(game, text ?? '');
    return 'problem' in read ? undefined : read;
  }, [text]);

  const play = (record: GameRecord<T> | undefined): void => {
    if (record) openScreen(<PlayScreen live={new LiveGame(kit, record)} />);
  };
  const { start, openingItems } = waysToBegin(game, kept, play);
  const toggleSetup = (): void => {
    isSettingUp.value = !isSettingUp.value;
  };

  return (
    <Page title={title} world={kit.world} class="front">
      <Picture name={`${game.id}/logo`} />
      <Menu
        items={[
          text !== undefined && {
            label: kept && isFinished(game, kept) ? 'Last game' : 'Continue',
            run: () => play(readGame(game, text)),
          },
          { label: 'New game', run: toggleSetup },
          ...openingItems,
          { label: 'How to play', run: () => openScreen(<RulesPage {...kit} />) },
        ]}
      />
      {isSettingUp.value && <SetupDialog previous={kept?.setup} onStart={start} onCancel={toggleSetup} />}
    </Page>
  );
}
