import { overlaps, robotIn } from '../../app/game/bodies.ts';
import { type Changes, cellAtIndex } from '../../app/game/changes.ts';
import type { Mechanism } from '../../app/game/elements/mechanism.ts';
import type { GameEvent } from '../../app/game/events.ts';
import type { Point } from '../../app/game/geometry.ts';
import { type Cell, isSameCell } from '../../app/game/level.ts';
import { BOARD_CELLS } from '../../app/game/rules.ts';
import type { Stage } from '../../app/game/stage.ts';
import { FIRM } from '../../app/game/traits.ts';
import { cornerOf, inCell } from '../../app/picture/sprite.ts';
import type { Plan } from '../../app/play/clicks/planner.ts';
import type { SceneSprite } from '../assets/scene.ts';

export const GHOST_OPACITY = 0.55;
const SHADE_OPACITY = 0.7;

/** What else a plan would do: the robot's way and its end, the crates' new places, and each mechanism that would differ. */
export function marksOfForecast({ events, end }: Plan, stage: Stage): SceneSprite[] {
  const crates = end.changes.crates.filter((index) => !stage.changes.crates.includes(index)).map(cellAtIndex);
  const [from, to] = [robotIn(stage.changes), robotIn(end.changes)];
  const moved = from && to && !isSameCell(from, to) ? to : undefined;
  return [
    ...stage.mechanisms.flatMap((mechanism) => marksOfMechanism(mechanism, stage, end.changes)),
    ...events.flatMap(trackOf),
    ...crates.map((cell) => ({ ...inCell(cell, 'crate'), opacity: GHOST_OPACITY })),
    ...(moved ? [...robotGhostIn(moved, stage.hero, end.hero), inCell(moved, 'marks/robot-end')] : []),
    ...events.flatMap(wreckOf),
  ];
}

/** It looks toward `leader`. There is none while Ricky stands in that cell, since it would only smudge him. */
export function robotGhostIn(cell: Cell, hero: Point, leader: Point): SceneSprite[] {
  const ghost = inCell(cell, 'robot/idle-1');
  return overlaps(hero, cell.column, cell.row)
    ? []
    : [{ ...ghost, mirrored: leader.x < ghost.x, opacity: GHOST_OPACITY }];
}

/** A frame round it, and a ghost of how it would look. A floor that would go is darkened first. */
function marksOfMechanism(mechanism: Mechanism, { changes, hero }: Stage, after: Changes): SceneSprite[] {
  const pictureWith = (switches: Changes): string | undefined =>
    mechanism.lookIn({ switches, hero, isHeroStuck: true, shownTicks: 0, earlier: () => switches })?.picture;
  const [{ home }, picture] = [mechanism, pictureWith(after)];
  if (picture === pictureWith(changes)) return [];
  const opens = (mechanism.traitsIn(changes) & ~mechanism.traitsIn(after) & FIRM) !== 0;
  return [
    ...(opens ? [{ ...inCell(home, 'marks/shade'), opacity: SHADE_OPACITY }] : []),
    ...(picture ? [{ ...inCell(home, picture), opacity: opens ? 1 : GHOST_OPACITY }] : []),
    inCell(home, 'marks/link-1'),
  ];
}

/** A print on the edge between the two cells of each of the robot's moves. */
function trackOf(event: GameEvent): SceneSprite[] {
  if (event.type !== 'robot-moved') return [];
  const [from, to] = [cornerOf(event.cell), cornerOf(event.to)];
  return [{ picture: 'marks/robot-path', x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }];
}

function wreckOf(event: GameEvent): SceneSprite[] {
  if (event.type !== 'robot-smashed' && event.type !== 'robot-lost' && event.type !== 'crate-smashed') return [];
  const cell = { ...event.cell, row: Math.min(event.cell.row, BOARD_CELLS - 1) };
  const body = { ...inCell(cell, event.type === 'crate-smashed' ? 'crate' : 'robot/sad'), opacity: GHOST_OPACITY };
  return [body, inCell(cell, 'marks/refused')];
}
