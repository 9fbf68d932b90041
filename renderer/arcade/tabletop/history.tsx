import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameTypes } from '../../../app/arcade/tabletop/game.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Picture } from '../../assets/picture.tsx';
import type { Beat } from './kit.ts';
import type { LiveGame } from './live-game.ts';

/** Only this many moves are listed at once, since a game of Snakes & Ladders can run to thousands of turns. */
const PAGE = 150;

/** Every move so far. Choosing one goes back to it, and those after it wait to be redone. */
export function History<T extends GameTypes, B extends Beat>({
  live,
  isAlone,
}: {
  live: LiveGame<T, B>;
  isAlone?: boolean;
}): VNode {
  const { manager, kit } = live;
  const reach = useSignal(PAGE);
  const list = useRef<HTMLOListElement>(null);
  const shown = live.shownCount.value;
  useLayoutEffect(() => {
    const element = list.current;
    const current = element?.querySelector<HTMLElement>('[aria-current]');
    if (!element || !current || element.contains(document.activeElement)) return;
    element.scrollTop = current.offsetTop + current.offsetHeight - element.clientHeight * 0.8;
  }, [shown]);

  // A move is not listed until its animation has ended, so that the list does not give the result away.
  const isUpToDate = manager.canRedo || !live.animation.current.value;
  const known = isUpToDate ? manager.history.moves.length : live.animation.current.value?.number === 0 ? -1 : shown;
  const [first, last] = [Math.max(shown - reach.value, 0), Math.min(shown + PAGE, known)];
  const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const goTo = (number: number): void => {
    manager.goTo(number);
    if (isAlone) manager.resume();
  };
  return (
    <ol ref={list} class="history scrolls" aria-label={t(kit.historyTitle)}>
      {first > 0 && (
        <li>
          <button type="button" class="key" onClick={() => (reach.value += PAGE)}>
            {t('tabletop.earlier')}
          </button>
        </li>
      )}
      {numbers.map((number) => {
        const entries = kit.entriesOf(manager, number);
        return (
          <li key={number}>
            <button
              type="button"
              class={number > shown ? 'entry undone' : 'entry'}
              aria-current={number === shown || undefined}
              data-initial={(isAlone && number === shown) || undefined}
              tabIndex={number === shown ? 0 : -1}
              onClick={() => goTo(number)}
            >
              {entries.length === 0 && t('tabletop.beginning')}
              {entries.map(({ seat, text }) => (
                <span>
                  <Picture name={kit.pictureOf(seat)} />
                  <span>
                    <bdi class={`seat-${seat + 1}`}>{manager.seats[seat]?.name}</bdi>{' '}
                    {text.replace(/ (?=\d)/g, '\u00A0')}
                  </span>
                </span>
              ))}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
