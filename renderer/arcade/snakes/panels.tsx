import type { VNode } from 'preact';
import type { Position } from '../../../app/arcade/snakes/position.ts';
import type { Seat } from '../../../app/arcade/tabletop/game.ts';
import { Picture } from '../../assets/picture.tsx';
import { KeyCap } from '../../input/key-cap.tsx';
import type { Moment } from './beats.ts';

interface PanelProps {
  readonly moment: Moment;
  readonly position: Position;
  readonly seats: readonly Seat[];
}

/** Under the board: whose turn it is, where everyone stands, and the die. `action` is what the button would do now. */
export function ActionPanel(props: PanelProps & { action: 'Roll' | 'Skip' | undefined; onAct: () => void }): VNode {
  const { moment, position, seats, action, onAct } = props;
  const { doubledRolls = 0, square } = moment.pawns[moment.seat] ?? {};
  return (
    <section class="action-panel" aria-label="The turn">
      <Picture name={`snakes/pawn-${moment.seat + 1}`} />
      <p>
        <bdi class={`clipped seat-${moment.seat + 1}`} data-hud="mover">
          {seats[moment.seat]?.name}
        </bdi>
        <small class="clipped">{doubledRolls > 0 ? `Doubled rolls: ${doubledRolls}` : `On square ${square}`}</small>
      </p>
      <ol class="standings">
        {position.order.map((seat) => (
          <li aria-current={seat === moment.seat || undefined}>
            <Picture name={`snakes/face-${seat + 1}`} label={seats[seat]?.name} />
            <span data-hud={`square-${seat + 1}`}>{moment.pawns[seat]?.square}</span>
          </li>
        ))}
      </ol>
      <Picture
        name={`snakes/${moment.die}`}
        label={moment.die.startsWith('die') ? moment.die.replace('-', ' shows ') : 'die rolls'}
      />
      <button type="button" class="key roll-button" aria-disabled={!action} data-initial data-quiet onClick={onAct}>
        {action ?? 'Roll'}
      </button>
    </section>
  );
}

export function PlayerList({ moment, position, seats }: PanelProps): VNode {
  const order = moment.opening?.isSettled === false ? [...seats.keys()] : position.order;
  return (
    <>
      <h2>Players</h2>
      <ol class="player-list">
        {order.map((seat) => {
          const { square, doubledRolls = 0 } = moment.pawns[seat] ?? {};
          return (
            <li aria-current={(seat === moment.seat && !moment.opening) || undefined}>
              <Picture name={`snakes/pawn-${seat + 1}`} />
              <p>
                <bdi class={`clipped seat-${seat + 1}`}>{seats[seat]?.name}</bdi>
                <small class="clipped">
                  {seats[seat]?.who}, on {square}
                </small>
                {doubledRolls > 0 && <span class="doubt">Doubled rolls: {doubledRolls}</span>}
              </p>
            </li>
          );
        })}
      </ol>
      <p class="dim">
        <KeyCap action="confirm" /> rolls, or skips to the end of a turn.
      </p>
    </>
  );
}

/** Everyone's opening rolls, a round at a time, and then the order that they give. */
export function OpeningRoll({ moment, position, seats }: PanelProps): VNode | null {
  if (!moment.opening) return null;
  const { round, isSettled } = moment.opening;
  const title = isSettled ? 'The order of play' : ['Who starts?', 'A tie rolls again'][Math.min(round, 1)];
  return (
    <section class="panel opening" aria-label="Opening roll">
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
