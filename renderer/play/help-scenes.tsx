import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { SECOND_ROWS } from '../../app/game/elements/second-rows.ts';
import { parseMoves } from '../../app/game/formats/moves.ts';
import type { Leg } from '../../app/game/replay/replay.ts';
import { BOARD_CELLS, CELL_PX } from '../../app/game/rules.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { paintSprites } from '../assets/pictures.ts';
import { reducesMotion } from '../host/preferences.ts';
import { hasFocus } from '../host/window-state.ts';
import { useLoop } from '../shell/use-loop.ts';
import { Viewer } from '../watch/viewer.ts';

type Lesson = NonNullable<(typeof SECOND_ROWS)[keyof typeof SECOND_ROWS]['help']>;

const SIZE = { width: 6 * CELL_PX, height: 3 * CELL_PX };

/** Three rows of six cells, and what Ricky does there. */
export const SCENES: Readonly<Record<Lesson, readonly [rows: string, moves: string]>> = {
  'help.rope': ['X~~~~0 -0000- ------', 'R30 N30 D2 N50'],
  'help.belt': ['000000 X00000 ->>>>-', 'R10 N90'],
  'help.bridge': ['000000 X00000 -===--', 'R20 N30 R25 N70'],
  'help.lever': ['0000R0 X010R0 ------', 'R20 N30 R30 N40'],
  'help.crate': ['XC0000 ---0-- ---W--', 'R20 N25 R30 N40'],
  'help.portal': ['000@00 X0@--- ------', 'R20 N20 R20 N40'],
  'help.bat': ['000Z00 X00000 ------', 'R15 N14 R35 N56'],
  'help.flame': ['000000 X00F00 ------', 'R15 N108 R35 N80'],
  'help.gem': ['000000 X$K0D0 ------', 'N20 R37'],
};

export function legOf([rows, text]: (typeof SCENES)[Lesson]): Leg {
  const drawn = rows.split(' ');
  // A floor out of sight catches whoever falls, and turns a bat.
  const grid = Array.from({ length: BOARD_CELLS }, (_, row) =>
    (drawn[row] ?? '').padEnd(BOARD_CELLS, row < 2 ? '0' : '-'),
  );
  const parsed = parseMoves(text);
  const level = { grid, rules: 2, name: '', author: '', hint: '', notes: '', world: 'mine' } as const;
  return { number: 1, seed: 1, level, moves: 'moves' in parsed ? parsed.moves : [] };
}

/** Each element of the second rules, at work. */
export function HelpScenes(): VNode {
  return (
    <div class="lessons">
      {Object.entries(SCENES).map(([lesson, scene]) => (
        <figure>
          <Scene leg={legOf(scene)} />
          <figcaption>{t(lesson as TextId)}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function Scene({ leg }: { leg: Leg }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewer = useMemo(() => new Viewer({ lives: 1, legs: [leg] }, { isSilent: true, background: 1 }), []);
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
