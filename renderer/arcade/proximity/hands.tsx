import type { VNode } from 'preact';
import { HIGHEST_TILE, type Position, SIDE_NAMES, sumsOf } from '../../../app/arcade/proximity/position.ts';
import type { Seat } from '../../../app/arcade/tabletop/game.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Picture } from '../../assets/picture.tsx';
import { nameOfWho } from '../tabletop/choices.tsx';

interface HandsProps {
  readonly position: Position;
  readonly seats: readonly Seat[];
  /** The tile that a human has chosen. */
  readonly chosen: number | undefined;
}

/** Both players above the board: their sums, their face-up tiles, and whose turn it is. */
export function Hands({ position, seats, chosen }: HandsProps): VNode {
  const sums = sumsOf(position);
  const isOver = !position.cells.includes(0);
  return (
    <div class="hands">
      {([0, 1] as const).map((side) => {
        const isMover = side === position.side && !isOver;
        const [current, next] = position.tiles === 'dealt' ? position.bags[side] : [isMover ? chosen : undefined];
        const [colour, { name, who }] = [SIDE_NAMES[side], seats[side] as Seat];
        return (
          <section class={`hand ${colour}`} aria-label={name} aria-current={isMover || undefined}>
            <Picture
              name={`proximity/large/${colour}${current ? `-${current}` : ''}`}
              label={current ? t('proximity.tile', { value: current }) : undefined}
            />
            <span class="next">
              {next && (
                <Picture name={`proximity/small/${colour}-${next}`} label={t('proximity.next', { value: next })} />
              )}
            </span>
            <p>
              <bdi class="clipped">{name}</bdi>
              <small class="clipped">{nameOfWho(who)}</small>
            </p>
            <strong class={`seat-${side + 1}`} data-hud={colour}>
              {sums[side]}
            </strong>
          </section>
        );
      })}
    </div>
  );
}

interface RackProps {
  readonly position: Position;
  readonly chosen: number | undefined;
  /** Given only while a human may choose. */
  readonly onChoose: ((value: number) => void) | undefined;
}

/** What is left in the mover's bag, with a pip for each tile. */
export function Rack({ position: { bags, side, tiles }, chosen, onChoose }: RackProps): VNode {
  return (
    <fieldset class={`rack ${tiles}`} aria-label={t('proximity.bag')}>
      {Array.from({ length: HIGHEST_TILE }, (_, index) => {
        const value = index + 1;
        const count = bags[side].filter((each) => each === value).length;
        return (
          <button
            type="button"
            aria-label={t('proximity.left', { value, count })}
            aria-pressed={value === chosen}
            disabled={!onChoose || count === 0}
            style={{ '--count': count }}
            data-count={count}
            onClick={() => onChoose?.(value)}
          >
            <Picture name={`proximity/small/${SIDE_NAMES[side]}-${value}`} />
          </button>
        );
      })}
    </fieldset>
  );
}
