import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isLetterDue } from '../../../app/arcade/tabletop/correspondence.ts';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { HUMAN } from '../../../app/arcade/tabletop/seats.ts';
import type { Table } from '../../../app/arcade/tabletop/table.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Picture } from '../../assets/picture.tsx';
import { playSound } from '../../audio/sounds.ts';
import { Dialog } from '../../shell/dialog.tsx';
import { Menu } from '../../shell/menu.tsx';
import { goBack } from '../../shell/navigation.ts';
import { ask } from '../../shell/notices.tsx';
import { usePressGuard } from '../../shell/use-press-guard.ts';
import { isolated } from '../../text/format.ts';
import type { Beat } from './kit.ts';
import type { LiveGame } from './live-game.ts';

export function verdictOf<T extends GameTypes>({ result, seats }: Table<T>): string {
  const winner = seats[result?.winner ?? -1];
  return winner ? t('tabletop.wins', { name: isolated(winner.name) }) : t('tabletop.draw');
}

export function ResultDialog<T extends GameTypes, B extends Beat>({ live }: { live: LiveGame<T, B> }): VNode {
  const { manager, kit } = live;
  const { seats } = manager;
  const winner = manager.result?.winner ?? null;
  const haveHumansLost = winner !== null && seats[winner]?.who !== HUMAN && seats.some(({ who }) => who === HUMAN);
  useEffect(() => playSound(haveHumansLost ? 'game-over' : 'level-won'), []);
  const guard = usePressGuard();

  const close = (): void => {
    live.isResultNews.value = false;
  };
  const send = async (): Promise<void> => {
    const to = await ask(t('tabletop.send-result'), t('tabletop.send-how'), {
      cancel: t('common.cancel'),
      clipboard: t('tabletop.copy-letter'),
      file: t('tabletop.save-letter'),
    });
    if (to !== 'cancel') await live.send(to);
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
            isLetterDue(kit.game, manager.record) && { label: t('tabletop.send-result'), run: () => void send() },
            { label: t('tabletop.see-board'), run: close },
            { label: t('tabletop.play-again'), run: playAgain },
            { label: t('tabletop.replay'), run: () => manager.replay() },
            { label: t('common.leave'), run: goBack },
          ]}
        />
      </div>
    </Dialog>
  );
}
