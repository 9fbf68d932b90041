import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { HUMAN } from '../../../app/arcade/tabletop/seats.ts';
import type { Table } from '../../../app/arcade/tabletop/table.ts';
import { Picture } from '../../assets/picture.tsx';
import { playSound } from '../../audio/sounds.ts';
import { Dialog } from '../../shell/dialog.tsx';
import { Menu } from '../../shell/menu.tsx';
import { goBack } from '../../shell/navigation.ts';
import { usePressGuard } from '../../shell/use-press-guard.ts';
import type { Beat } from './kit.ts';
import type { LiveGame } from './live-game.ts';

/** Keeps a name that is written right to left from rearranging the sentence around it. */
export function isolated(name: string | undefined): string {
  return `\u2068${name}\u2069`;
}

export function verdictOf<T extends GameTypes>({ result, setup }: Table<T>): string {
  const winner = setup.seats[result?.winner ?? -1];
  return winner ? `${isolated(winner.name)} wins!` : 'A draw';
}

export function ResultDialog<T extends GameTypes, B extends Beat>({ live }: { live: LiveGame<T, B> }): VNode {
  const { manager, kit } = live;
  const { seats } = manager.setup;
  const winner = manager.result?.winner ?? null;
  const haveHumansLost = winner !== null && seats[winner]?.who !== HUMAN && seats.some(({ who }) => who === HUMAN);
  useEffect(() => playSound(haveHumansLost ? 'game-over' : 'level-won'), []);
  const guard = usePressGuard();

  const close = (): void => {
    live.isResultNews.value = false;
  };
  const playAgain = (): void => {
    close();
    live.open('setup');
  };
  return (
    <Dialog title={verdictOf(manager)} onBack={close} onPress={guard.swallows}>
      <div class="podium">
        {winner !== null && <Picture name={kit.pictureOf(winner)} />}
        <Picture name="ui/trophy" />
        {winner !== null && <Picture name={kit.pictureOf(winner)} />}
      </div>
      <dl class="pairs">
        {kit.summaryOf(manager).map(({ seat, text }) => (
          <div>
            <dt>
              <bdi>{seats[seat]?.name}</bdi>
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <div data-ready={guard.isReady}>
        <Menu
          items={[
            { label: manager.toLetter() ? 'Send the result' : 'See the board', run: close },
            { label: 'Play again', run: playAgain },
            { label: 'Replay', run: () => manager.replay() },
            { label: 'Leave', run: goBack },
          ]}
        />
      </div>
    </Dialog>
  );
}
