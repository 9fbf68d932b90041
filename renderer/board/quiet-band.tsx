import type { ComponentChildren, VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { kindOf } from '../../app/game/elements/table.ts';
import type { Rectangle } from '../../app/game/geometry.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import type { Stage } from '../../app/game/stage.ts';
import { BoardCamera, onScreen } from '../assets/camera.ts';

const HERO_WEIGHT = 1000;

/** A line of words across the board, on the row where it hides least as the level begins. */
export function QuietBand({ stage, children }: { stage: Stage; children: ComponentChildren }): VNode {
  const camera = useContext(BoardCamera);
  const y = useMemo(() => quietestRow(stage, camera.view) * CELL_PX, [stage, camera.view.y]);
  return (
    <p class="band" style={{ top: `${onScreen(camera, { x: 0, y }).y}px` }}>
      {children}
    </p>
  );
}

function quietestRow({ level, hero }: Stage, view: Rectangle): number {
  const weights = level.grid.map((symbols, row) => {
    const y = row * CELL_PX;
    if (y < view.y || y + CELL_PX > view.y + view.height) return Number.POSITIVE_INFINITY;
    const nearHero = Math.abs(y - hero.y) <= CELL_PX ? HERO_WEIGHT : 0;
    return [...symbols].reduce((sum, symbol) => sum + kindOf(symbol).notice, nearHero);
  });
  return weights.indexOf(Math.min(...weights));
}
