import type { VNode } from 'preact';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Picture } from '../../assets/picture.tsx';
import { PauseDialog } from '../../settings/pause-dialog.tsx';
import { Dialog } from '../../shell/dialog.tsx';
import { Menu } from '../../shell/menu.tsx';
import { goBack } from '../../shell/navigation.ts';
import { RulesPage } from '../../shell/rules-page.tsx';
import { WhoChoice } from './choices.tsx';
import { handOver } from './game-texts.ts';
import { History } from './history.tsx';
import type { Beat } from './kit.ts';
import type { LiveGame } from './live-game.ts';
import { waysToBegin } from './ways-to-begin.ts';

/** The menu of a paused game, or the dialog that it has led to. */
export function Panels<T extends GameTypes, B extends Beat>({ live }: { live: LiveGame<T, B> }): VNode {
  const { manager, kit } = live;
  const { game, SetupDialog } = kit;
  const resume = (): void => manager.resume();
  const thenResume = (act: () => void) => (): void => {
    act();
    resume();
  };
  const toMenu = (): void => live.open('menu');
  const held = { record: manager.record, isUnsent: live.isUnsent };
  const { start, openingItems } = waysToBegin(game, [held], (record) => live.begin(record));

  switch (live.panel.value) {
    case 'setup':
      return <SetupDialog previous={manager.setup} onStart={start} onCancel={toMenu} />;
    case 'players':
      return (
        <Dialog key="players" title={t('tabletop.players')} class="setup" onBack={toMenu}>
          {manager.seats.map(({ name, who }, seat) => (
            <div class="seat">
              <Picture name={kit.pictureOf(seat)} />
              <WhoChoice game={game} label={name} who={who} onChange={(other) => manager.changePlayer(seat, other)} />
            </div>
          ))}
          <p class="dim">{t('tabletop.correspondent-is')}</p>
          <Menu items={[{ label: t('common.done'), run: resume }]} />
        </Dialog>
      );
    case 'history':
      return (
        <Dialog key="history" title={t(kit.historyTitle)} class="history-dialog" onBack={toMenu}>
          <History live={live} isAlone />
          <Menu items={[{ label: t('common.done'), run: resume }]} />
        </Dialog>
      );
    case 'files':
      return (
        <Dialog key="files" title={t('tabletop.files')} onBack={toMenu}>
          <Menu
            items={[
              { label: t('tabletop.save'), run: () => void handOver('file', game.id, manager.toText()) },
              { label: t('tabletop.copy'), run: () => void handOver('clipboard', game.id, manager.toText()) },
              ...openingItems,
              { label: t('common.done'), run: resume },
            ]}
          />
        </Dialog>
      );
    case 'menu':
      return (
        <PauseDialog
          onResume={resume}
          help={<RulesPage {...kit} />}
          items={[
            manager.canUndo && { label: t('common.undo'), run: thenResume(() => live.undo()) },
            manager.canRedo && { label: t('common.redo'), run: thenResume(() => live.redo()) },
            manager.record.played > 0 && { label: t('tabletop.replay'), run: thenResume(() => manager.replay()) },
            { label: t(kit.historyTitle), run: () => live.open('history') },
            { label: t('tabletop.players'), run: () => live.open('players') },
            { label: t('tabletop.new-game'), run: () => live.open('setup') },
            { label: t('tabletop.files'), run: () => live.open('files') },
            { label: t('adventure.leave'), run: goBack },
          ]}
        />
      );
  }
}
