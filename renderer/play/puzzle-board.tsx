import type { VNode } from 'preact';
import { useContext, useId, useRef } from 'preact/hooks';
import type { Point } from '../../app/game/geometry.ts';
import { BOARD_PX, CELL_PX } from '../../app/game/rules.ts';
import { cornerOf } from '../../app/picture/sprite.ts';
import { fingerTarget, mouseTarget } from '../../app/play/clicks/targets.ts';
import { t } from '../../app/text/catalogue.ts';
import { BoardCamera, onBoard, onScreen } from '../assets/camera.ts';
import { hands } from '../input/hands.ts';
import { nameOfKey } from '../input/key-cap.tsx';
import { isStrayPress, isTap, pointerIn } from '../input/pointer.ts';
import type { PuzzleControls } from './puzzle-controls.ts';

/** A touch that lasts longer or slides further than this only reads the board. */
const TAP = { mostMs: 400, mostPx: 12 };
/** The height of a caption of two lines, in the screen's art pixels. */
const CAPTION_PX = 30;

/** Lies over a puzzle's board. It takes the mouse and fingers, and it is what a screen reader knows of the board. */
export function PuzzleBoard({ controls }: { controls: PuzzleControls }): VNode {
  const camera = useContext(BoardCamera);
  const touch = useRef<{ readonly down: PointerEvent; hasSlid: boolean } | undefined>(undefined);
  const helpId = useId();
  const pointOf = (event: MouseEvent): Point => onBoard(camera, pointerIn(event.currentTarget as Element, event));

  const onPointerMove = (event: PointerEvent): void => {
    const { current } = touch;
    if (event.pointerType !== 'touch') {
      if (event.movementX || event.movementY) controls.pointAt(mouseTarget(pointOf(event)));
    } else if (current?.down.pointerId === event.pointerId) {
      const { clientX, clientY } = current.down;
      current.hasSlid ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > TAP.mostPx;
      controls.pointAt(fingerTarget(pointOf(event)));
    }
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch') return;
    touch.current = { down: event, hasSlid: false };
    controls.pointAt(fingerTarget(pointOf(event)));
  };
  const onPointerUp = (event: PointerEvent): void => {
    const { current } = touch;
    if (current?.down.pointerId !== event.pointerId) return;
    touch.current = undefined;
    if (current.hasSlid || event.timeStamp - current.down.timeStamp > TAP.mostMs) return;
    controls.click(fingerTarget(pointOf(event)));
    controls.pointAt(undefined);
  };

  const { view } = camera;
  const keys = { move: nameOfKey('move'), look: nameOfKey('look'), undo: nameOfKey('undo'), hint: nameOfKey('hint') };
  return (
    <>
      <div
        class="puzzle-board"
        role="application"
        aria-label={t('read.board')}
        aria-describedby={helpId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is played from the keyboard
        tabIndex={0}
        data-initial
        data-view={[view.x, view.y, view.width, view.height].join()}
        onPointerMove={onPointerMove}
        onPointerDown={onPointerDown}
        onPointerUp={onPointerUp}
        onPointerLeave={({ pointerType }) => pointerType !== 'touch' && controls.pointAt(undefined)}
        // He sets off as the button goes down, which feels quicker than waiting for it to come up.
        onMouseDown={(event) => {
          if (event.button === 0 && !isTap(event) && !isStrayPress()) controls.click(mouseTarget(pointOf(event)));
        }}
        onContextMenu={(event) => event.preventDefault()}
      />
      <p id={helpId} hidden>
        {t('read.help', keys)} {controls.hasRobot && t('read.help-robot')}
      </p>
      <Spotlight controls={controls} />
      <Caption controls={controls} />
      <Narration controls={controls} />
    </>
  );
}

/** Dims all but the thing that is pointed at and those that it works. */
function Spotlight({ controls }: { controls: PuzzleControls }): VNode | null {
  const { x, y, width, height } = useContext(BoardCamera).view;
  const caption = controls.pointer.caption.value;
  if (!caption?.lit?.length) return null;
  const square = (corner: Point, px: number): string => `M${corner.x} ${corner.y}h${px}v${px}h${-px}z`;
  // A hole that was cut twice would be filled again.
  const holes = [...new Set(caption.lit.map((cell) => square(cornerOf(cell), CELL_PX)))];
  return (
    <svg class="spotlight" viewBox={`${x} ${y} ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <path d={square({ x: 0, y: 0 }, BOARD_PX) + holes.join('')} />
    </svg>
  );
}

/** At the foot of the board, where there is mostly ground. It moves to the top to clear the cell, or the hand on a phone. */
function Caption({ controls }: { controls: PuzzleControls }): VNode | null {
  const camera = useContext(BoardCamera);
  const caption = controls.pointer.caption.value;
  if (!caption) return null;
  const { y } = onScreen(camera, cornerOf(caption.cell));
  const isAtTop = hands.value === 'touch' ? y >= 2 * CAPTION_PX : y + CELL_PX * camera.zoom > BOARD_PX - CAPTION_PX;
  return (
    <p class={`band board-caption ${isAtTop ? 'at-top' : 'at-bottom'}`} aria-hidden="true">
      {caption.words}
    </p>
  );
}

function Narration({ controls }: { controls: PuzzleControls }): VNode {
  const { words, count } = controls.narration.said.value;
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t('read.log')}>
      <p key={count}>{words}</p>
    </div>
  );
}
