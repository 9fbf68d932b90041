import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { worldOf } from '../../app/game/campaign.ts';
import type { Leg } from '../../app/game/replay/replay.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import { LESSON_SIZE } from '../../app/play/lessons.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { paintSprites, sheetsLoaded } from '../assets/pictures.ts';
import { inThisGame } from '../host/host.ts';
import { reducesMotion } from '../host/preferences.ts';
import { hasFocus } from '../host/window-state.ts';
import { useLoop } from '../shell/use-loop.ts';
import { Viewer } from '../watch/viewer.ts';

const SIZE = { width: LESSON_SIZE.columns * CELL_PX, height: LESSON_SIZE.rows * CELL_PX };

/** Small scenes that play by themselves, each over its line of help. */
export function HelpScenes({ lessons }: { lessons: Partial<Record<TextId, Leg>> }): VNode {
  return (
    <div class="lessons">
      {Object.entries(lessons).map(([lesson, leg]) => (
        <figure key={lesson}>
          <Scene leg={leg} />
          <figcaption>{t(lesson as TextId)}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function Scene({ leg }: { leg: Leg }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewer = useMemo(() => {
    const level = { ...leg.level, world: inThisGame(worldOf(leg)) };
    return new Viewer({ lives: 1, legs: [{ ...leg, level }] }, { isSilent: true, background: 1 });
  }, []);
  // Reading this signal repaints a still scene once its world's pictures have loaded.
  sheetsLoaded.value;
  useLoop({
    isRunning: hasFocus.value && !reducesMotion.value,
    tick: () => (viewer.isOver.value ? viewer.restart() : viewer.tick()),
    draw: () => {
      const context = canvas.current?.getContext('2d');
      const { backdrop, sprites } = viewer.gui.sceneAt(1);
      const inView = [...backdrop, ...sprites].filter(({ x, y }) => x < SIZE.width && y < SIZE.height);
      if (context) paintSprites(context, inView);
    },
  });
  return <canvas ref={canvas} {...SIZE} />;
}
