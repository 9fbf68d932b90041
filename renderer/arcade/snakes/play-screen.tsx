import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { DIE_FACES, numbersFrom } from '../../../app/arcade/snakes/layout.ts';
import { describeHappening, describeProspects } from '../../../app/arcade/snakes/log.ts';
import { landingOf } from '../../../app/arcade/snakes/position.ts';
import type { Snakes } from '../../../app/arcade/snakes/snakes.ts';
import { STEPS } from '../../../app/game/geometry.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Board } from '../../assets/board.tsx';
import { stored } from '../../host/profile.ts';
import { isDirection } from '../../input/controls.ts';
import { pointerIn } from '../../input/pointer.ts';
import { usePresses } from '../../input/presses.ts';
import { rich } from '../../text/rich.ts';
import type { LiveGame } from '../tabletop/live-game.ts';
import { TableScreen } from '../tabletop/table-screen.tsx';
import { type PawnBeat, stillMoment, type TurnMoment } from './beats.ts';
import { BoardView } from './board-view.ts';
import { VIEWPORT } from './geometry.ts';
import { ActionPanel, OpeningRoll, PlayerList } from './panels.tsx';

const SCROLL_PX = 40;

export function PlayScreen({ live }: { live: LiveGame<Snakes, PawnBeat> }): VNode {
  const { manager, animation } = live;
  const { position, setup, seats, status } = manager;
  const { highContrast } = stored.settings.value;
  const view = useMemo(() => new BoardView(setup.options, highContrast), [setup.options, highContrast]);
  useLayoutEffect(() => {
    view.lookingAt.value = undefined;
  }, [position]);
  view.lookingAt.value;

  const momentNow = (): TurnMoment => animation.current.value?.beat ?? stillMoment(manager.position);
  const isMoving = animation.current.value !== undefined;
  const prospects = manager.hint ? numbersFrom(1, DIE_FACES).flatMap((die) => landingOf(position, die) ?? []) : [];
  const act = (): void => {
    if (isMoving) animation.skip();
    else manager.play(position.nextDie);
  };

  const moment = momentNow();
  const prompt = (): ComponentChildren => {
    if (moment.opening) return t('snakes.highest-starts');
    const name = <bdi>{seats[moment.seat]?.name}</bdi>;
    if (moment.told) return [name, ` ${describeHappening(moment.told)}`];
    if (manager.hint) return t('snakes.hint', { prospects: describeProspects(position) });
    if (isMoving) return rich('snakes.rolling', { name });
    return rich(view.geometry.scrolls ? 'snakes.to-roll-large' : 'snakes.to-roll', { name });
  };
  const panel = { moment, position, seats };
  const action = isMoving ? 'skip' : status === 'human' ? 'roll' : undefined;
  return (
    <TableScreen
      live={live}
      draw={(progress) => view.draw(momentNow(), progress, prospects)}
      prompt={prompt()}
      aside={<PlayerList {...panel} />}
      panel={<ActionPanel {...panel} action={action} onAct={act} />}
    >
      <Board label={t('snakes.board', { count: position.layout.last })} />
      {view.geometry.scrolls && <Scroller view={view} onAct={act} />}
      <OpeningRoll {...panel} />
    </TableScreen>
  );
}

/** Lies over a board that is larger than the screen. */
function Scroller({ view, onAct }: { view: BoardView; onAct: () => void }): VNode {
  const button = usePresses<HTMLButtonElement>(({ action, isRepeat }) => {
    if (!isDirection(action)) return false;
    const [across, down] = STEPS[action];
    return view.scroll(across * SCROLL_PX, down * SCROLL_PX) || isRepeat;
  });
  const last = useRef({ x: 0, y: 0 });
  const drag = (event: PointerEvent): void => {
    const [from, to] = [last.current, pointerIn(button.current as HTMLElement, event)];
    last.current = to;
    if (event.type !== 'pointermove' || event.buttons !== 1) return;
    view.scroll((from.x - to.x) * VIEWPORT.width, (from.y - to.y) * VIEWPORT.height);
  };
  return (
    <button
      ref={button}
      type="button"
      class="scroller"
      aria-label={t('snakes.scroll')}
      data-quiet
      onPointerDown={drag}
      onPointerMove={drag}
      onWheel={({ deltaX, deltaY }) => view.scroll(deltaX / 2, deltaY / 2)}
      onClick={({ detail }) => detail === 0 && onAct()}
    />
  );
}
