import { cellAtIndex } from '../../app/game/changes.ts';
import type { Direction } from '../../app/game/command.ts';
import { cycleFrame } from '../../app/game/frames.ts';
import { type Point, STEPS } from '../../app/game/geometry.ts';
import type { Cell } from '../../app/game/level.ts';
import { BOARD_CELLS, CELL_PX } from '../../app/game/rules.ts';
import { cornerOf, inCell } from '../../app/picture/sprite.ts';
import type { Checkpoint, Step } from '../../app/play/clicks/cell-graph.ts';
import type { Orders } from '../../app/play/clicks/orders.ts';
import type { Plan } from '../../app/play/clicks/planner.ts';
import { isInRange, type Thing } from '../../app/play/reading/things.ts';
import type { SceneSprite } from '../assets/scene.ts';
import { inOutfit } from '../board/outfit.ts';
import { GHOST_OPACITY } from './forecast-marks.ts';

const DOT_SPACING_PX = CELL_PX / 2;
const ALL_CELLS = Array.from({ length: BOARD_CELLS * BOARD_CELLS }, (_, index) => cellAtIndex(index));

/** The way that a plan takes him from this tick of it on, the move that ends it, and where he will be. */
export function marksOfPlan({ order, path, end }: Plan, fromTick = 0): SceneSprite[] {
  const { hero } = end;
  const move = order.steps.at(-1);
  const dots = new Map(
    path
      .slice(fromTick)
      .map(nearestDot)
      .map((dot) => [`${dot.x} ${dot.y}`, { picture: 'marks/path', ...dot }]),
  );
  // A crate or a lever is in the cell where he ends, so there his ghost shows the side that he comes from instead.
  const stand = move?.changes.length && !move.isFromBridge ? cornerOf(firstCellOf(move)) : hero;
  const isMirrored = move ? move.way === 'left' : hero.facing === 'left';
  return [
    ...dots.values(),
    { picture: inOutfit('ricky/idle-1'), x: stand.x, y: stand.y, mirrored: isMirrored, opacity: GHOST_OPACITY },
    ...(move ? [arrowOf(move, order.isDecision)] : []),
  ];
}

/** A frame round each thing that this one works, and the beat or line of fire of an enemy. */
export function marksOfLinks(things: readonly Thing[], linked: readonly Cell[]): (shownTicks: number) => SceneSprite[] {
  const range = ALL_CELLS.filter((cell) => things.some(({ enemy }) => enemy && isInRange(enemy, cell)));
  return (shownTicks) => [
    ...range.map((cell) => inCell(cell, 'marks/range')),
    ...linked.map((cell) => inCell(cell, `marks/link-${cycleFrame(shownTicks, 24, 2)}`)),
  ];
}

/** Every cell that he can walk to, and every move that he can make from those. */
export function marksOfChoices({ area, moves }: Orders): SceneSprite[] {
  return [
    ...area.map((cell) => inCell(cell, 'marks/path')),
    ...moves.filter(({ isDecision }) => isDecision).map(({ steps }) => arrowOf(steps[0] as Step, true)),
  ];
}

/** It lies on the edge between the two cells. A double arrow is a decision, which he cannot simply walk back from. */
export function arrowFrom(cell: Cell, way: Direction, isDecision: boolean): SceneSprite {
  const [{ x, y }, [across, down]] = [cornerOf(cell), STEPS[way]];
  const picture = `marks/${isDecision ? 'decision' : 'arrow'}-${way === 'left' ? 'right' : way}`;
  return { picture, x: x + (across * CELL_PX) / 2, y: y + (down * CELL_PX) / 2, mirrored: way === 'left' };
}

function arrowOf(step: Step, isDecision: boolean): SceneSprite {
  return arrowFrom(firstCellOf(step), step.way as Direction, isDecision);
}

function firstCellOf({ checkpoints }: Step): Cell {
  return (checkpoints[0] as Checkpoint).cell;
}

function nearestDot({ x, y }: Point): Point {
  const snap = (px: number): number => Math.round(px / DOT_SPACING_PX) * DOT_SPACING_PX;
  return { x: snap(x), y: snap(y) };
}
