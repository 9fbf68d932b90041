import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';
import { symbolSpelledAs } from '../../app/game/formats/source-lines.ts';
import { clamp, STEPS } from '../../app/game/geometry.ts';
import type { Cell, GridSymbol } from '../../app/game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../../app/game/rules.ts';
import { ropesOf } from '../../app/picture/machinery.ts';
import { sceneryOf } from '../../app/picture/scenery.ts';
import { cornerOf, inCell } from '../../app/picture/sprite.ts';
import { stillOf } from '../../app/picture/still.ts';
import { t } from '../../app/text/catalogue.ts';
import type { RouteView } from '../../app/workshop/route-view.ts';
import { type Area, areaBetween } from '../../app/workshop/shapes.ts';
import { TOOL_KEYS, TOOLS } from '../../app/workshop/tools.ts';
import { Board, drawScene } from '../assets/board.tsx';
import { BoardCamera, type Camera, onScreen } from '../assets/camera.ts';
import { PixelScale } from '../assets/pixel-scale.ts';
import { stored } from '../host/profile.ts';
import { controls, isDirection } from '../input/controls.ts';
import { isStrayPress, pointerIn } from '../input/pointer.ts';
import { type Press, usePresses } from '../input/presses.ts';
import type { Editor } from './editor.ts';
import { Overlays } from './overlays.tsx';
import type { Analysis, VerdictSoFar } from './solver-answers.ts';
import { SuggestionMarks } from './solver-panel.tsx';
import { testPlay } from './test-play.tsx';
import { BoardMarks } from './verdict.tsx';

const MOUSE_BUTTONS = { middle: 1, right: 2 };

const onBoard = (index: number): number => clamp(Math.floor(index), 0, BOARD_CELLS - 1);

interface EditorBoardProps {
  readonly editor: Editor;
  readonly verdict: VerdictSoFar;
  readonly route: RouteView | undefined;
  readonly analysis: Analysis;
}

export function EditorBoard({ editor, verdict, route, analysis }: EditorBoardProps): VNode {
  const { grid, selection } = editor.drawing.value;
  const { level, problems } = editor.parsed.value;
  const overlays = editor.overlays.value;
  const actors = editor.routeTick.value > 0 ? route?.actorsAt(editor.routeTick.value) : undefined;
  const [world, background] = [editor.world, stored.settings.value.highContrast ? null : 1];
  const pickups = level?.pickups;
  const backdrop = useMemo(
    () =>
      actors
        ? [...sceneryOf(grid, world, background), ...ropesOf(grid)]
        : stillOf({ grid, pickups }, world, background),
    [grid.join(), pickups?.join(), world, background, !actors],
  );
  const trail = ((overlays.includes('route') || analysis.shortCut || analysis.unmet?.win) && route?.trail) || [];
  const idle = (overlays.includes('idle') && analysis.idle?.flat()) || [];
  useLayoutEffect(() =>
    drawScene({ backdrop, sprites: [...trail, ...(actors ?? []), ...idle.map((cell) => inCell(cell, 'marks/idle'))] }),
  );

  const frame = editor.frame.value;
  const side = frame.right + 1 - frame.left;
  const view = { ...cornerOf({ column: frame.left, row: frame.top }), width: side * CELL_PX, height: side * CELL_PX };
  const zoom = BOARD_CELLS / side;
  const camera: Camera = { view, zoom, scale: useContext(PixelScale) * zoom };

  const board = usePresses<HTMLDivElement>((press) => onPress(editor, press));
  const follow = (event: PointerEvent): Cell => {
    const { x, y } = pointerIn(board.current as HTMLElement, event);
    const cell = { column: onBoard(frame.left + x * side), row: onBoard(frame.top + y * side) };
    editor.moveCursor(cell);
    return cell;
  };
  const onPointerDown = (event: PointerEvent): void => {
    // A second finger, or the side of a hand, would draw a line to itself.
    if (!event.isPrimary) return;
    const { column, row } = follow(event);
    board.current?.setPointerCapture(event.pointerId);
    if (event.button === MOUSE_BUTTONS.middle) editor.chooseSymbol(grid[row]?.[column] as GridSymbol);
    else if (!editor.pending.value) editor.beginStroke(event.button === MOUSE_BUTTONS.right ? 'eraser' : undefined);
    else if (event.button === MOUSE_BUTTONS.right) editor.cancel();
  };
  // A clip is put down when the finger lifts, so that it can be slid into position first.
  const onPointerEnd = ({ isPrimary }: PointerEvent): void => {
    if (isPrimary && !runPending(editor)) editor.endStroke();
  };

  return (
    <div
      ref={board}
      class="editor-board"
      role="application"
      aria-label={t('editor.drawing-board')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on from the keyboard
      tabIndex={0}
      data-initial
      data-view={[view.x, view.y, view.width, view.height].join()}
      style={{ '--cell': `${CELL_PX * zoom}px`, '--zoom': zoom }}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => event.isPrimary && follow(event)}
      onMouseDown={() => isStrayPress() && editor.cancel()}
      onLostPointerCapture={onPointerEnd}
      onContextMenu={(event) => event.preventDefault()}
    >
      <BoardCamera.Provider value={camera}>
        <Board label={t('editor.board')} />
        <Overlays survey={analysis.survey ?? undefined} shown={overlays} />
        <BoardMarks problems={problems} verdict={verdict} />
        <SuggestionMarks editor={editor} edits={analysis.suggesting?.found ?? []} />
        {selection && <div class="selection" style={boxOf(camera, selection)} />}
        <Cursor editor={editor} />
      </BoardCamera.Provider>
    </div>
  );
}

/** Carries out the pending action at the cursor. False if there is none. */
function runPending(editor: Editor): boolean {
  const pending = editor.pending.value;
  if (pending === 'paste' || pending === 'stamp') {
    editor.putClipDown();
  } else if (pending) {
    editor.cancel();
    testPlay(editor, { cell: editor.cursor.value, hasKey: pending === 'test-with-key' });
  }
  return pending !== null;
}

function Cursor({ editor }: { editor: Editor }): VNode {
  return (
    <div
      class={editor.stroke.value ? 'cell-cursor drawing' : 'cell-cursor'}
      style={boxOf(useContext(BoardCamera), areaBetween(editor.cursor.value, editor.cursor.value))}
    />
  );
}

function boxOf(camera: Camera, { left, top, right, bottom }: Area): Record<string, string> {
  const from = onScreen(camera, cornerOf({ column: left, row: top }));
  const to = onScreen(camera, cornerOf({ column: right + 1, row: bottom + 1 }));
  return { left: `${from.x}px`, top: `${from.y}px`, width: `${to.x - from.x}px`, height: `${to.y - from.y}px` };
}

/** A key is read by the character that it types. If that means nothing here, its character on a US keyboard is used. */
function meaningOf(typed: string, usKey: string): string {
  const isKnown = /^[a-z\d]$/i.test(typed) || symbolSpelledAs(typed) !== undefined;
  return isKnown ? typed : usKey || typed;
}

function onPress(editor: Editor, { action, key: typed, usKey, isRepeat }: Press): boolean {
  const tool = editor.tool.value;
  const isFreehand = tool === 'pencil' || tool === 'eraser';
  const dab = (withTool = tool): void => {
    editor.beginStroke(withTool);
    editor.endStroke();
  };
  const key = meaningOf(typed, usKey);
  // On the board a letter draws its symbol, even if that key is bound to a direction.
  const symbol = key.trim() ? symbolSpelledAs(key) : undefined;
  const keyed = TOOLS.find((each) => TOOL_KEYS[each] === key.toUpperCase());

  if (symbol) {
    editor.chooseSymbol(symbol);
    dab('pencil');
  } else if (keyed) {
    editor.chooseTool(keyed);
  } else if (key === 'Delete' || key === 'Backspace') {
    editor.erase();
  } else if (isDirection(action) && key.length !== 1) {
    const [{ column, row }, [across, down]] = [editor.cursor.value, STEPS[action]];
    const next = { column: onBoard(column + across), row: onBoard(row + down) };
    // A fresh press at the edge moves on to the panel beside it, which is how a gamepad gets there.
    if (next.column === column && next.row === row) return isRepeat || editor.stroke.value !== null || across === 0;
    editor.reveal(next);
    editor.moveCursor(next);
    if (isFreehand && !editor.pending.value && controls.isHeld('confirm')) dab();
  } else if (action === 'confirm' && !isRepeat) {
    if (runPending(editor)) return true;
    if (isFreehand || tool === 'fill') dab();
    else if (editor.stroke.value) editor.endStroke();
    else editor.beginStroke();
  } else {
    return action === 'back' ? editor.cancel() : action === 'confirm' || isDirection(action);
  }
  return true;
}
