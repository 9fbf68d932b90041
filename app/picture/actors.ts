import { cellAtIndex } from '../game/changes.ts';
import type { Element } from '../game/elements/element.ts';
import type { Enemy } from '../game/elements/enemy.ts';
import type { Hero } from '../game/elements/hero.ts';
import type { PickUp } from '../game/elements/pick-up.ts';
import { cycleFrame, STRIDE_TICKS } from '../game/frames.ts';
import { BOARD_PX, CELL_PX } from '../game/rules.ts';
import type { Stage } from '../game/stage.ts';
import { isBehind, signsOf } from './covered.ts';
import { machineryOf, portalLinkOf } from './machinery.ts';
import type { Moment } from './moment.ts';
import { isPlate, setIntoFloor } from './plates.ts';
import { inCell, type Sprite } from './sprite.ts';

const DEATH_FRAME_TICKS = 8;
/** Half of a blink. Slow enough to stay under three flashes a second. */
const BLINK_TICKS = 11;
const GLOW_WARNING_TICKS = 66;

/** The pictures of the crates and the robot, with a gap for each that is unseen. */
interface BodySprites {
  readonly crates: readonly (Sprite | undefined)[];
  readonly robot: readonly (Sprite | undefined)[];
}

/** All that moves or changes, back to front. Each element keeps its index, with a gap while it is unseen. */
export function actorsOf(stage: Stage, moment: Moment, bodies = bodiesAtRest(stage)): (Sprite | undefined)[] {
  const { shownTicks } = moment;
  const door = doorPicture(stage.hero.hasKey, moment);
  const machinery = machineryOf(stage, moment);
  const glinting = (picture: string, ticks: number): string => {
    const glint = cycleFrame(ticks, 5, 20);
    return glint > 17 ? `${picture}-${glint - 16}` : picture;
  };
  const unlessTaken = (item: PickUp, picture: string): Sprite | undefined =>
    item.taken ? undefined : placed(item, picture);
  const enemies = stage.enemies.map((enemy) => enemySprite(enemy, stage.enemyTicks));
  const covers = [...bodies.crates, ...bodies.robot];
  const covered = covers.length > 0 ? enemies.map((enemy) => (isBehind(enemy, covers) ? enemy : undefined)) : [];
  const behindBodies = [
    ...machinery.filter((sprite) => !isPlate(sprite)),
    ...stage.doors.map((each) => placed(each, door)),
    ...covered,
  ];
  return [
    ...behindBodies,
    ...bodies.crates,
    ...signsOf(behindBodies, bodies.crates),
    ...machinery.filter(isPlate).map(setIntoFloor),
    ...bodies.robot,
    ...stage.keys.map((each) => unlessTaken(each, glinting('key', shownTicks))),
    ...stage.gems.map((each) => unlessTaken(each, glinting('gem', shownTicks + 50))),
    ...stage.pickups.map((each) =>
      unlessTaken(each, `pickup-${each.isNamed ? each.effect : cycleFrame(shownTicks, 10, 4)}`),
    ),
    ...portalLinkOf(stage, moment),
    ...enemies.map((enemy, index) => (covered[index] ? undefined : enemy)),
    heroSprite(stage.hero, moment),
  ];
}

function bodiesAtRest({ changes }: Stage): BodySprites {
  return {
    crates: changes.crates.map((index) => inCell(cellAtIndex(index), 'crate')),
    robot: changes.robots.map((index) => inCell(cellAtIndex(index), 'robot/idle-1')),
  };
}

export function heroSprite(hero: Hero, moment: Moment): Sprite {
  const isFading = hero.effectTicksLeft < GLOW_WARNING_TICKS && cycleFrame(hero.effectTicksLeft, BLINK_TICKS, 2) === 1;
  const glow = hero.effect === 'invincible' && !isFading ? '-glow' : '';
  // A fall off the board ends out of sight, where his death could not be seen.
  const y = moment.outcome === 'died' ? Math.min(hero.y, BOARD_PX - CELL_PX) : hero.y;
  return { picture: `ricky/${heroPose(hero, moment)}${glow}`, x: hero.x, y, mirrored: hero.facing === 'left' };
}

/** After a lost life he blinks by fading, so that the player never loses sight of him. */
export function isHeroFaded({ safeTicksLeft }: Hero): boolean {
  return safeTicksLeft > 0 && cycleFrame(safeTicksLeft, BLINK_TICKS, 2) === 1;
}

function heroPose({ stance, movingTicks }: Hero, { shownTicks, outcome, outcomeAt, isHeroStuck }: Moment): string {
  const ticksSinceOutcome = shownTicks - outcomeAt;
  if (outcome === 'died') return `death-${Math.min(Math.floor(ticksSinceOutcome / DEATH_FRAME_TICKS) + 1, 5)}`;
  if (outcome === 'won') return `cheer-${cycleFrame(ticksSinceOutcome, 12, 2)}`;
  if (isHeroStuck) return `stuck-${cycleFrame(shownTicks, 18, 2)}`;
  switch (stance) {
    case 'walking':
      return `walk-${cycleFrame(movingTicks, STRIDE_TICKS, 4)}`;
    case 'climbing':
      return `climb-${cycleFrame(movingTicks, STRIDE_TICKS, 4)}`;
    case 'falling':
      return `fall-${cycleFrame(movingTicks, STRIDE_TICKS, 2)}`;
    case 'hanging':
      return `hang-${cycleFrame(shownTicks, 30, 2)}`;
    case 'swinging':
      return `swing-${cycleFrame(movingTicks, STRIDE_TICKS, 4)}`;
    case 'pushing':
      return `push-${cycleFrame(movingTicks, STRIDE_TICKS, 4)}`;
    case 'riding':
    case 'standing':
      return cycleFrame(shownTicks, 8, 20) === 12 ? 'blink' : `idle-${cycleFrame(shownTicks, 40, 2)}`;
  }
}

function doorPicture(isOpen: boolean, { shownTicks, doorsOpenedAt, isRobotMissed }: Moment): string {
  if (!isOpen) return 'door-closed';
  if (isRobotMissed) return `door-waiting-${cycleFrame(shownTicks, 30, 2)}`;
  const ticksSinceOpened = shownTicks - doorsOpenedAt;
  return ticksSinceOpened < 16 ? `door-opening-${cycleFrame(ticksSinceOpened, 8, 2)}` : 'door-open';
}

function enemySprite(enemy: Enemy, ticks: number): Sprite | undefined {
  const picture = enemy.pictureAt(ticks);
  return picture ? { picture, x: enemy.x, y: enemy.y, mirrored: enemy.facing === 'left' } : undefined;
}

function placed({ x, y }: Element, picture: string): Sprite {
  return { picture, x, y };
}
