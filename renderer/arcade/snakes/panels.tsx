import type { VNode } from 'preact';
import type { Position } from '../../../app/arcade/snakes/position.ts';
import type { Seat } from '../../../app/arcade/tabletop/game.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Picture } from '../../assets/picture.tsx';
import { hands } from '../../input/hands.ts';
import { KeyCap } from '../../input/key-cap.tsx';
import { rich } from '../../text/rich.ts';
import { nameOfWho } from '../tabletop/choices.tsx';
import type { TurnMoment } from './beats.ts';

interface PanelProps {
  readonly moment: TurnMoment;
  readonly position: Position;
  readonly seats: readonly Seat[];
}

/** Under the board: whose turn it is, where everyone stands, and the die. `action` is what the button would do now. */
export function ActionPanel(props: PanelProps & { action: 'roll' | 'skip' | undefined; onAct: () => void }): VNode {
  const { moment, position, seats, action, onAct } = props;
  const { doubledRolls = 0, square = 1 } = moment.pawns[moment.seat] ?? {};
  const face = /^die-(\d)$/.exec(moment.die)?.[1];
  return (
    <section class="action-panel" aria-label={t('snakes.turn')}>
      <Picture name={`snakes/pawn-${moment.seat + 1}`} />
      <p>
        <bdi class={`clipped seat-${moment.seat + 1}`} data-hud="mover">
          {seats[moment.seat]?.name}
        </bdi>
        <small class="clipped">
          {doubledRolls > 0 ? t('snakes.doubled', { doubledRolls }) : t('snakes.on-square', { square })}
        </small>
      </p>
      <ol class="standings">
        {position.order.map((seat) => (
          <li aria-current={seat === moment.seat || undefined}>
            <Picture name={`snakes/face-${seat + 1}`} label={seats[seat]?.name} />
            <span data-hud={`square-${seat + 1}`}>{moment.pawns[seat]?.square}</span>
          </li>
        ))}
      </ol>
      <Picture name={`snakes/${moment.die}`} label={face ? t('snakes.die-shows', { face }) : t('snakes.die-rolls')} />
      <button type="button" class="key roll-button" aria-disabled={!action} data-initial data-quiet onClick={onAct}>
        {t(action === 'skip' ? 'snakes.skip' : 'snakes.roll')}
      </button>
    </section>
  );
}

export function PlayerList({ moment, position, seats }: PanelProps): VNode {
  const order = moment.opening?.isSettled === false ? [...seats.keys()] : position.order;
  return (
    <>
      <h2>{t('tabletop.players')}</h2>
      <ol class="player-list">
        {order.map((seat) => {
          const { square = 1, doubledRolls = 0 } = moment.pawns[seat] ?? {};
          return (
            <li aria-current={(seat === moment.seat && !moment.opening) || undefined}>
              <Picture name={`snakes/pawn-${seat + 1}`} />
              <p>
                <bdi class={`clipped seat-${seat + 1}`}>{seats[seat]?.name}</bdi>
                <small class="clipped">
                  {t('snakes.standing', { who: nameOfWho(seats[seat]?.who ?? ''), square })}
                </small>
                {doubledRolls > 0 && <span class="doubt">{t('snakes.doubled', { doubledRolls })}</span>}
              </p>
            </li>
          );
        })}
      </ol>
      {hands.value !== 'touch' && <p class="dim">{rich('snakes.how', { key: <KeyCap action="confirm" /> })}</p>}
    </>
  );
}

/** Everyone's opening rolls, a round at a time, and then the order that they give. */
export function OpeningRoll({ moment, position, seats }: PanelProps): VNode | null {
  if (!moment.opening) return null;
  const { round, isSettled } = moment.opening;
  const title = isSettled ? t('snakes.order') : t(round === 0 ? 'snakes.who-starts' : 'snakes.tie');
  return (
    <section class="panel opening" aria-label={t('snakes.opening')}>
      <h2>{title}</h2>
      {(isSettled ? position.order : [...seats.keys()]).map((seat, rank) => (
        <p>
          <span class="dim">{isSettled && `${rank + 1}.`}</span>
          <Picture name={`snakes/pawn-${seat + 1}`} />
          <bdi class={`clipped seat-${seat + 1}`}>{seats[seat]?.name}</bdi>
          {position.opening[seat]?.slice(0, round + 1).map((face, index) => (
            <Picture
              name={`snakes/${index === round && moment.die.startsWith('tumble') ? moment.die : `die-${face}`}`}
            />
          ))}
        </p>
      ))}
    </section>
  );
}
