import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { type GameRecord, parseSavedGame } from '../../../app/arcade/tabletop/saved-game.ts';
import type { ArcadeFile } from '../../../app/host/opened-file.ts';
import { type Kept, keptIn } from '../../../app/profile/slot.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Picture } from '../../assets/picture.tsx';
import { useMusic } from '../../audio/music.ts';
import { profile } from '../../host/profile.ts';
import { Menu } from '../../shell/menu.tsx';
import { openScreen } from '../../shell/navigation.ts';
import { pickOne } from '../../shell/notices.tsx';
import { Page } from '../../shell/page.tsx';
import { RulesPage } from '../../shell/rules-page.tsx';
import { describeGame, tellProblem } from './game-texts.ts';
import type { Beat, Kit } from './kit.ts';
import { LiveGame } from './live-game.ts';
import { isFinished, waysToBegin } from './ways-to-begin.ts';

interface FrontProps<T extends GameTypes, B extends Beat> {
  readonly kit: Kit<T, B>;
  /** The file that the player opened to get here. It is used once, and not again on the way back from a game. */
  readonly offered: Signal<ArcadeFile | undefined>;
}

/** A board game's own menu. */
export function FrontScreen<T extends GameTypes, B extends Beat>({ kit, offered }: FrontProps<T, B>): VNode {
  const { game, title, SetupDialog, PlayScreen } = kit;
  const file = useMemo(() => offered.peek(), []);
  const settings = useSignal(file?.kind === 'setup' ? file.text : undefined);
  const isSettingUp = useSignal(file?.kind === 'setup');
  useMusic(game.id);

  // There are several saved games only if two tabs or devices each went on with one.
  const kept = useMemo(
    () =>
      keptIn(profile, 'board-games', game.id).map((entry) => ({
        ...entry,
        read: parseSavedGame(game, entry.text, Number.POSITIVE_INFINITY),
      })),
    [profile.read('board-games')],
  );
  const held = kept.flatMap(({ read, ...entry }) => ('problem' in read ? [] : [{ ...entry, record: read }]));

  const play = (record: GameRecord<T>, replaces: readonly Kept<'board-games'>[], isUnsent?: boolean): void =>
    openScreen(<PlayScreen live={new LiveGame(kit, record, replaces, isUnsent)} />);
  const resume = async (): Promise<void> => {
    const read = kept[0]?.read;
    if (read && 'problem' in read && held.length === 0) return tellProblem('tabletop.not-opened', read.problem);
    const chosen = await pickOne(t('tabletop.which'), t('tabletop.several-tabs'), held, ({ record }) =>
      describeGame(game, record),
    );
    if (chosen) play(chosen.record, [chosen], chosen.isUnsent);
  };
  const isOver = held.length > 0 && held.every(({ record }) => isFinished(game, record));
  const { start, openText, openingItems } = waysToBegin(game, held, (record) => play(record, kept));
  const toggleSetup = (): void => {
    isSettingUp.value = !isSettingUp.value;
    settings.value = undefined;
  };
  useEffect(() => {
    offered.value = undefined;
    if (file?.kind === 'saved-game') void openText(file.text);
  }, []);

  return (
    <Page title={t(title)} world={kit.world} class="front">
      <Picture name={`${game.id}/logo`} />
      <Menu
        items={[
          kept.length > 0 && { label: t(isOver ? 'tabletop.last-game' : 'common.continue'), run: () => void resume() },
          { label: t('tabletop.new-game'), run: toggleSetup },
          ...openingItems,
          { label: t('title.help'), run: () => openScreen(<RulesPage {...kit} />) },
        ]}
      />
      {isSettingUp.value && (
        <SetupDialog previous={held[0]?.record.setup} offered={settings.value} onStart={start} onCancel={toggleSetup} />
      )}
    </Page>
  );
}
