import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Range } from '../../app/game/elements/enemy.ts';
import type { Cell } from '../../app/game/level.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import type { Survey } from '../../app/workshop/survey.ts';
import { BoardCamera } from '../assets/camera.ts';
import type { Overlay } from './editor.ts';

const inEachCell = (cells: readonly Cell[], shape: string): string =>
  cells.map(({ column, row }) => `M${column * CELL_PX} ${row * CELL_PX}${shape}`).join('');

const RANGE_SHAPES: Readonly<Record<Range['kind'], (range: Range) => string>> = {
  beat: ({ from, to }) =>
    from.y === to.y
      ? `M${from.x + 2} ${from.y + 12}v6H${to.x + 18}v-6`
      : `M${from.x + 8} ${from.y + 2}h-6V${to.y + 18}h6`,
  fire: ({ from, to }) => `M${from.x + (to.x < from.x ? 0 : CELL_PX)} ${from.y + 10}H${to.x}`,
};

/** Each overlay has a shape of its own, as well as a colour. */
export function Overlays({ survey, shown }: { survey: Survey | undefined; shown: readonly Overlay[] }): VNode {
  const { x, y, width, height } = useContext(BoardCamera).view;
  const path = (overlay: Overlay, kind: string, shape: string | undefined): VNode | false =>
    shown.includes(overlay) && (
      <g class={kind}>
        <path class="outline" d={shape} />
        <path d={shape} />
      </g>
    );
  return (
    <svg class="overlays" viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      {survey && path('reach', 'reach', inEachCell(survey.reachable, 'm1.5 1.5h17v17h-17z'))}
      {survey && path('dead-ends', 'dead-end', inEachCell(survey.deadEnds, 'm6 6l8 8m0 -8l-8 8'))}
      {Object.entries(RANGE_SHAPES).map(([kind, shapeOf]) =>
        path(
          'enemies',
          kind,
          survey?.ranges
            .filter((range) => range.kind === kind)
            .map(shapeOf)
            .join(''),
        ),
      )}
    </svg>
  );
}
