import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { robotIn } from '../../app/game/bodies.ts';
import type { Rectangle } from '../../app/game/geometry.ts';
import { CELL_PX, TICKS_PER_SECOND } from '../../app/game/rules.ts';
import type { Stage } from '../../app/game/stage.ts';
import { roomOf, viewAround } from '../../app/picture/room.ts';
import { cornerOf } from '../../app/picture/sprite.ts';
import type { IdeaMoment } from '../../app/play/idea-moments.ts';
import { paintSprites, sheetsLoaded } from '../assets/pictures.ts';
import { reducesMotion } from '../host/preferences.ts';
import { hasFocus } from '../host/window-state.ts';
import { useLoop } from '../shell/use-loop.ts';
import { Viewer } from './viewer.ts';

const SIZE = { width: 12 * CELL_PX, height: 8 * CELL_PX };
/** A moment is shown from this long before its idea until this long after. */
const AROUND_TICKS = 1.5 * TICKS_PER_SECOND;
/** The first and the last picture stand for this long, so that the jump back is not taken for a move. */
const STILL_TICKS = TICKS_PER_SECOND / 2;
const BULB_OFFSET = { x: 4, y: -13 };

export function startOfMoment({ tick }: IdeaMoment): number {
  return Math.max(tick - AROUND_TICKS, 0);
}

/** Plays a few seconds round the moment, again and again. A bulb lights over Ricky as the idea happens. */
export function MomentScene({ moment, label }: { moment: IdeaMoment; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { viewer, view } = useMemo(() => {
    const viewer = new Viewer(moment.replay, { isSilent: true, isScored: false });
    viewer.seek(moment.tick);
    const view = viewOf(viewer.playback.game.stage);
    if (!reducesMotion.value) viewer.seek(startOfMoment(moment));
    return { viewer, view };
  }, [moment]);
  const shownTicks = useRef(0);

  const tick = (): void => {
    const playedTicks = ++shownTicks.current - STILL_TICKS;
    if (playedTicks > 0 && playedTicks <= 2 * AROUND_TICKS) viewer.tick();
    else viewer.gui.tick();
    if (playedTicks < 2 * AROUND_TICKS + STILL_TICKS) return;
    shownTicks.current = 0;
    viewer.seek(startOfMoment(moment));
  };
  const draw = (): void => {
    const context = canvas.current?.getContext('2d');
    const { backdrop, sprites } = viewer.gui.sceneAt(1);
    const { x, y } = viewer.playback.game.stage.hero;
    const bulb = { picture: 'ui/idea', x: x + BULB_OFFSET.x, y: y + BULB_OFFSET.y };
    const all = [...backdrop, ...sprites, ...(viewer.playback.tick >= moment.tick ? [bulb] : [])];
    const inView = all.filter((sprite) => sprite.x < view.x + view.width && sprite.y < view.y + view.height);
    const moved = inView.map((sprite) => ({ ...sprite, x: sprite.x - view.x, y: sprite.y - view.y }));
    if (context) paintSprites(context, moved);
  };
  useLoop({ isRunning: hasFocus.value && !reducesMotion.value, tick, draw });
  useLayoutEffect(draw, [viewer, sheetsLoaded.value]);
  return <canvas ref={canvas} {...SIZE} role="img" aria-label={label} />;
}

/** The whole room if it fits, or else Ricky and the robot, or else Ricky alone. */
function viewOf({ level, hero, changes }: Stage): Rectangle {
  const own = { x: hero.x, y: hero.y, width: CELL_PX, height: CELL_PX };
  const robot = cornerOf(robotIn(changes) ?? hero.cell);
  const both = {
    x: Math.min(robot.x, own.x),
    y: Math.min(robot.y, own.y),
    width: Math.abs(robot.x - own.x) + CELL_PX,
    height: Math.abs(robot.y - own.y) + CELL_PX,
  };
  const fits = (box: Rectangle | undefined): boolean => !!box && box.width <= SIZE.width && box.height <= SIZE.height;
  return viewAround([roomOf(level.grid), both].find(fits) ?? own, SIZE);
}
