import type { VNode } from 'preact';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { Picture } from '../../assets/picture.tsx';
import { PauseDialog } from '../../settings/pause-dialog.tsx';
import { Dialog } from '../../shell/dialog.tsx';
import { Menu } from '../../shell/menu.tsx';
import { goBack } from '../../shell/navigation.ts';
import { RulesPage } from '../../shell/rules-page.tsx';
import { WhoChoice } from './choices.tsx';
import { handOver, waysToBegin } from './game-texts.ts';
import { History } from './history.tsx';
import type { Beat } from './kit.ts';
import type { LiveGame } from './live-game.ts';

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
  const { start, openingItems } = waysToBegin(game, manager.record, (record) => live.begin(record));

  switch (live.panel.value) {
    case 'setup':
      return <SetupDialog previous={manager.setup} onStart={start} onCancel={toMenu} />;
    case 'players':
      return (
        <Dialog key="players" title="Players" class="setup" onBack={toMenu}>
          {manager.setup.seats.map(({ name, who }, seat) => (
            <div class="seat">
              <Picture name={kit.pictureOf(seat)} />
              <WhoChoice game={game} label={name} who={who} onChange={(other) => manager.changePlayer(seat, other)} />
            </div>
          ))}
          <p class="dim">A correspondent plays elsewhere: you send each other the game as text.</p>
          <Menu items={[{ label: 'Done', run: resume }]} />
        </Dialog>
      );
    case 'history':
      return (
        <Dialog key="history" title={kit.historyTitle} class="history-dialog" onBack={toMenu}>
          <History live={live} isAlone />
          <Menu items={[{ label: 'Done', run: resume }]} />
        </Dialog>
      );
    case 'files':
      return (
        <Dialog key="files" title="Save or open" onBack={toMenu}>
          <Menu
            items={[
              { label: 'Save to a file', run: () => void handOver('file', game.id, manager.toText()) },
              { label: 'Copy as text', run: () => void handOver('clipboard', game.id, manager.toText()) },
              ...openingItems,
              { label: 'Done', run: resume },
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
            manager.canUndo && { label: 'Undo', run: thenResume(() => live.undo()) },
            manager.canRedo && { label: 'Redo', run: thenResume(() => live.redo()) },
            manager.record.played > 0 && { label: 'Replay', run: thenResume(() => manager.replay()) },
            { label: kit.historyTitle, run: () => live.open('history') },
            { label: 'Players', run: () => live.open('players') },
            { label: 'New game', run: () => live.open('setup') },
            { label: 'Save or open', run: () => live.open('files') },
            { label: 'Save and leave', run: goBack },
          ]}
        />
      );
  }
}
