import type { VNode } from 'preact';
import { cellAt, cellName, columnName, coordinatesOf } from '../../../app/arcade/proximity/hex-grid.ts';
import type { Proximity } from '../../../app/arcade/proximity/proximity.ts';
import { t } from '../../../app/text/catalogue.ts';
import { playSound } from '../../audio/sounds.ts';
import { isDirection } from '../../input/controls.ts';
import { isTap, pointerIn } from '../../input/pointer.ts';
import { usePresses } from '../../input/presses.ts';
import type { LiveGame } from '../tabletop/live-game.ts';
import type { TileBeat } from './beats.ts';
import type { Geometry } from './geometry.ts';
import type { MoveCursor } from './move-cursor.ts';

interface CellsProps {
  readonly live: LiveGame<Proximity, TileBeat>;
  readonly moveCursor: MoveCursor;
  readonly geometry: Geometry;
}

export function placeTile({ manager, animation }: CellsProps['live'], moveCursor: MoveCursor): void {
  const move = moveCursor.moveOn(manager.position);
  moveCursor.isPickingTile.value = false;
  if (manager.status !== 'human') return;
  animation.skip();
  if (move) manager.play(move);
  else playSound('menu-back');
}

/** Lies over the drawn board, and takes the pointer, the keys and the gamepad for it. */
export function Cells({ live, moveCursor, geometry }: CellsProps): VNode {
  const { manager } = live;
  const { position } = manager;
  const { left, top, width, height } = geometry;

  const place = (): void => placeTile(live, moveCursor);
  const button = usePresses<HTMLButtonElement>(({ action, isRepeat }) => {
    const isPicking = moveCursor.isPickingTile.value;
    if (isDirection(action)) {
      if (isPicking) moveCursor.stepValue(position, action === 'left' || action === 'down' ? -1 : 1);
      const hasMoved = isPicking || moveCursor.step(position, action);
      if (hasMoved) playSound('menu-move');
      // A held key stops at the edge. A fresh press goes on to the buttons beyond it.
      return hasMoved || isRepeat;
    }
    if (action !== 'confirm' && !(action === 'back' && isPicking)) return false;
    if (isRepeat) return true;
    const mayPick = position.tiles === 'chosen' && manager.status === 'human' && moveCursor.moveOn(position);
    if (action === 'back' || (mayPick && !isPicking)) moveCursor.isPickingTile.value = !isPicking;
    else place();
    return true;
  });
  const point = (event: MouseEvent): boolean => {
    const { x, y } = pointerIn(button.current as HTMLElement, event);
    const cell = geometry.cellUnder(left + x * width, top + y * height);
    if (cell !== undefined) moveCursor.pointAt(position, cell);
    return cell !== undefined;
  };
  // A cell is smaller than a fingertip, so the first tap only shows what a tile there would do.
  const tap = (event: PointerEvent): void => {
    if (!point(event)) return;
    if (moveCursor.tapped.value === moveCursor.cellOn(position)) place();
    else moveCursor.tapped.value = moveCursor.cellOn(position);
  };

  const cell = moveCursor.cellOn(position);
  const tile = position.cells[cell] ?? 0;
  const label = t('proximity.cell', {
    cell: cellName(coordinatesOf(position, cell)),
    sign: String(Math.sign(tile)),
    value: Math.abs(tile),
  });
  return (
    <>
      <div class="coordinates" aria-hidden>
        {Array.from({ length: position.columns }, (_, x) => (
          <span style={{ left: `${geometry.middleOf(x).x}px`, top: `${top - 11}px` }}>{columnName(x)}</span>
        ))}
        {Array.from({ length: position.rows }, (_, y) => {
          const middle = geometry.middleOf(cellAt(position, [0, y]));
          return (
            <span style={{ left: `${middle.x - geometry.hex.width / 2 - 12}px`, top: `${middle.y}px` }}>{y + 1}</span>
          );
        })}
      </div>
      <button
        ref={button}
        type="button"
        class="cells"
        style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}
        aria-label={label}
        data-initial
        data-quiet
        onPointerMove={(event) => {
          if (point(event) && (event.movementX || event.movementY)) event.currentTarget.focus();
        }}
        onPointerUp={(event) => event.pointerType === 'touch' && tap(event)}
        onClick={(event) => !isTap(event) && (event.detail === 0 || point(event)) && place()}
        onWheel={({ deltaY }) => moveCursor.stepValue(position, -Math.sign(deltaY))}
      />
    </>
  );
}
