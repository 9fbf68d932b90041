import { clamp, type Rectangle } from '../../app/game/geometry.ts';
import { BOARD_PX } from '../../app/game/rules.ts';
import { viewAround } from '../../app/picture/room.ts';
import { type Camera, WHOLE_BOARD_CAMERA } from '../assets/camera.ts';
import type { Viewport } from '../host/window-state.ts';
import { scaleWithin } from '../shell/fit-view.ts';
import { layOut, type Wishes, widestBoard } from '../shell/layout.ts';

/**
 * How much ground shows round a room, in the board's pixels. The floor has to show a plate's lamp. The walls get thinner
 * where the window is narrow, since there every pixel makes a cell easier to tap.
 */
const RIM_PX = { floor: 10, wall: 10, thinnestWall: 3 };
/** Beyond this the room's pixels would look coarse beside those of the bar. */
const GREATEST_ZOOM = 3;

/** Enlarges a room as far as the window allows. The board keeps its height, and grows wider if the room is wide. */
export function fitRoom(room: Rectangle | undefined, viewport: Viewport, wishes: Wishes): Camera {
  if (!room) return WHOLE_BOARD_CAMERA;
  const layout = layOut(viewport, wishes);
  const widest = Math.max(widestBoard(layout, viewport, wishes.deck), BOARD_PX);
  const most = Math.min(
    widest / (room.width + 2 * RIM_PX.thinnestWall),
    BOARD_PX / (room.height + 2 * RIM_PX.floor),
    GREATEST_ZOOM,
  );
  const scale = Math.max(scaleWithin(most * layout.scale, wishes.isWhole), layout.scale);
  const zoom = scale / layout.scale;
  const width = clamp(Math.round((room.width + 2 * RIM_PX.wall) * zoom), BOARD_PX, widest);
  return { view: viewAround(room, { width: width / zoom, height: BOARD_PX / zoom }), zoom, scale };
}
