import { t } from '../../text/catalogue.ts';
import { overlaps } from '../bodies.ts';
import { ROBOT_THREW_LEVER } from '../elements/lever.ts';
import { gridAround, type Level, SYMBOLS } from '../level.ts';
import { CELL_PX } from '../rules.ts';
import { BARS_CRATES, CRATE, FIRM, LADDER, ROBOT, SENSOR, SOLID } from '../traits.ts';
import type { ChangeScene, Scene } from './scene.ts';

/**
 * Something that can happen in play, and that a player has to think of. Its words are in the catalogues, as `idea.<id>.name`,
 * `idea.<id>.about` and `idea.<id>.nudge`. It is watched for in one of three ways.
 */
export type Idea = {
  /** Other ideas that have always happened by the time that this one does, and so do not count beside it. */
  readonly implies?: readonly string[];
  /** The smallest room found that needs it: its rows with a space between them, `.` for air, and ground all round. */
  readonly room: string;
} & (
  | { /** Asked whenever he is exactly in a cell. */ inCell(scene: Scene): boolean }
  | { /** Asked after a step that changed the level. */ afterChange(scene: ChangeScene): boolean }
  | { /** Asked while a door's cell is the one nearest to him. */ atDoor(scene: Scene): boolean }
);

/** From this many columns or rows away, the robot is no longer simply tagging along. */
const FAR = { columns: 3, rows: 2 };

/** Programs match on these ids, and puzzles' codes on their order. So one is never renamed, reused or moved. */
export const IDEAS = {
  'stand-on-crate': {
    inCell: (scene) => scene.has(scene.cell, CRATE, 0, 1),
    room: '...X KDC-',
  },
  'stand-on-robot': {
    inCell: (scene) => scene.has(scene.cell, ROBOT, 0, 1),
    room: 'DK.X --A-',
  },
  stack: {
    afterChange: (scene) => scene.isAnyCrate((crate) => scene.has(crate, CRATE, 0, 1)),
    room: '.DKCX C----',
  },
  'crate-on-robot': {
    afterChange: (scene) => scene.isAnyCrate((crate) => scene.has(crate, ROBOT, 0, 1)),
    room: '....C XAKDH',
  },
  'crate-on-plate': {
    afterChange: (scene) => scene.isAnyCrate((crate) => scene.has(crate, SENSOR)),
    room: 'XC4DKr',
  },
  'robot-on-plate': {
    afterChange: (scene) => scene.robot !== undefined && scene.has(scene.robot, SENSOR),
    room: 'XADK4 R----',
  },
  'robot-climbs-crate': {
    afterChange: ({ strides }) => strides.some(({ how, isOnCrate }) => how === 'climb' && isOnCrate),
    room: '.C.KH DAXHH',
  },
  'robot-throws-lever': {
    afterChange: (scene) => scene.cellOf(ROBOT_THREW_LEVER) !== undefined,
    room: '1KDrAX.',
  },
  smash: {
    afterChange: ({ events }) => events.some(({ type }) => type === 'crate-smashed'),
    room: 'C.r... RXD1K.',
  },
  'leave-robot-behind': {
    inCell: ({ robot, cell }) => robot !== undefined && Math.abs(robot.column - cell.column) >= FAR.columns,
    room: '...H...K ...H---- AXDH----',
  },
  'steer-from-afar': {
    afterChange: ({ strides, cell }) => strides.some((move) => Math.abs(move.cell.row - cell.row) >= FAR.rows),
    room: '-..A ...- DKX-',
  },
  'lure-off-edge': {
    afterChange: ({ robotMoves: moves }) =>
      moves.some(({ how }, at) => how === 'walk' && moves[at + 1]?.how === 'fall' && moves[at + 2]?.how === 'fall'),
    room: 'A..- --.. .XKD',
  },
  'shove-off-edge': {
    afterChange: ({ robotMoves: [first, second] }) => first?.how === 'push' && second?.how === 'fall',
    room: '.DKAX .----',
  },
  'robot-in-ladder': {
    afterChange: (scene) =>
      scene.robot !== undefined && scene.has(scene.robot, LADDER) && !scene.has(scene.robot, SOLID, 0, 1),
    room: 'HXAH.. ---HKD',
  },
  'robot-climbs-block': {
    afterChange: (scene) =>
      scene.strides.some(({ how, to, isOnCrate }) => how === 'climb' && !isOnCrate && scene.isBlock(to, 0, 1)),
    room: '...X. D1KRA',
  },
  'walk-out-from-under': {
    afterChange: (scene) =>
      scene.strides.some(({ cell }) => scene.had('robots', cell, 0) && scene.had('crates', cell, -1)),
    implies: ['crate-on-robot'],
    room: 'C... AXKD',
  },
  'crate-across-robot': {
    afterChange: (scene) => scene.pushedCrate !== undefined && scene.had('robots', scene.pushedCrate, 1),
    implies: ['crate-on-robot'],
    room: 'KD.CX --.A-',
  },
  'crate-from-under-robot': {
    afterChange: (scene) => scene.pushedCrate !== undefined && scene.had('robots', scene.pushedCrate, -1),
    room: 'X...K -ACDH',
  },
  'robot-on-head': {
    inCell: (scene) =>
      scene.has(scene.cell, ROBOT, 0, -1) && !scene.has(scene.cell, LADDER) && !scene.has(scene.cell, LADDER, 0, -1),
    room: '.A... .R..- X4KD-',
  },
  'crate-on-head': {
    inCell: (scene) => scene.has(scene.cell, CRATE, 0, -1) && !scene.has(scene.cell, BARS_CRATES),
    room: 'K.C.H H.R.H HX4DH',
  },
  'robot-trapdoor': {
    afterChange: (scene) => scene.robotMoves.some(({ how, to }) => how === 'fall' && scene.wasFirm(to)),
    room: '1KD.AX R-----',
  },
  'crate-trapdoor': {
    afterChange: (scene) =>
      scene.events.some(
        (event) => event.type === 'crate-moved' && event.to.row > event.cell.row && scene.wasFirm(event.to),
      ),
    room: '.1KXC D---R',
  },
  'own-trapdoor': {
    afterChange: (scene) =>
      scene.step.hero.y % CELL_PX === 0 && scene.wasFirm(scene.cell, 1) && !scene.has(scene.cell, FIRM, 0, 1),
    room: '..- .1X .R- DK-',
  },
  'throw-it-back': {
    afterChange: ({ before, terrain }) => (before.levers & ~terrain.changes.levers) !== 0,
    room: 'K1XrD',
  },
  'plate-undoes-lever': {
    afterChange: ({ terrain: { changes } }) => (changes.levers & changes.held) !== 0,
    room: 'D4RXK1',
  },
  'slip-through': {
    inCell: (scene) => scene.has(scene.cell, FIRM),
    room: 'XK.4RD',
  },
  'second-job': {
    afterChange: (scene) => scene.pushedCrate !== undefined && scene.has(scene.pushedCrate, SENSOR),
    implies: ['crate-on-plate'],
    room: '.DK4CXr',
  },
  'through-the-gap': {
    inCell: (scene) => scene.symbolAt(scene.cell) === SYMBOLS.bridge,
    room: 'XK =- D-',
  },
  'belt-brake': {
    inCell(scene) {
      const way = scene.terrain.beltUnder(scene.cell.column, scene.cell.row);
      return (
        way !== 0 &&
        scene.has(scene.cell, SOLID, way) &&
        (scene.isBlock(scene.cell, way) || !scene.has(scene.cell, FIRM, way))
      );
    },
    room: '....X DK.CH -->-H',
  },
  'portal-lure': {
    afterChange: ({ strides, events }) => strides.length > 0 && events.some(({ type }) => type === 'portal-passed'),
    room: 'K@D.A@X.',
  },
  'hold-for-robot': {
    afterChange: (scene) =>
      scene.strides.some(({ to }) => scene.isBlock(to)) &&
      scene.terrain.sensors.some(({ home }) => overlaps(scene.step.hero, home.column, home.row)),
    room: 'ARX4.KD.',
  },
  'through-the-corner': {
    atDoor({ robot, cell, terrain }) {
      if (!robot || Math.abs(robot.column - cell.column) !== 1 || Math.abs(robot.row - cell.row) !== 1) return false;
      return terrain.isSolid(robot.column, cell.row) && terrain.isSolid(cell.column, robot.row);
    },
    room: 'XKD- ---A',
  },
} as const satisfies Record<string, Idea>;

export type IdeaId = keyof typeof IDEAS;

export const IDEA_IDS = Object.keys(IDEAS) as IdeaId[];

export function isIdeaId(text: string): text is IdeaId {
  return Object.hasOwn(IDEAS, text);
}

/** Those of the ideas that follow from none of the others. */
export function independentOf(ideas: readonly IdeaId[]): IdeaId[] {
  const implied = ideas.flatMap((id) => (IDEAS[id] as Idea).implies ?? []);
  return ideas.filter((id) => !implied.includes(id));
}

/**
 * Those of the level's `needs:` that are not among the ideas that the solver found it to need. Each is certain even if the search
 * was cut short, since a win without it was found.
 */
export function unmetNeeds({ needs = [] }: Level, needed: readonly IdeaId[]): IdeaId[] {
  return needs.filter((id) => !needed.includes(id));
}

export function nameOfIdea(id: IdeaId): string {
  return t(`idea.${id}.name`);
}

/** It says what happens, and so gives the idea away. */
export function describeIdea(id: IdeaId): string {
  return t(`idea.${id}.about`);
}

/** It points toward the idea, and shows no move. */
export function nudgeToward(id: IdeaId): string {
  return t(`idea.${id}.nudge`);
}

export function roomOfIdea(id: IdeaId): Level {
  const grid = gridAround(IDEAS[id].room.replaceAll('.', SYMBOLS.air).split(' '));
  return { grid, rules: 3, name: nameOfIdea(id), author: '', hint: '', notes: '' };
}
