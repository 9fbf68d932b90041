import { isRobotBeside } from '../../game/bodies.ts';
import type { Changes } from '../../game/changes.ts';
import type { Command } from '../../game/command.ts';
import { HeroMoveHandler } from '../../game/control/hero-move-handler.ts';
import { Hero } from '../../game/elements/hero.ts';
import { isChange } from '../../game/events.ts';
import { type IdeaBits, ideasInStep } from '../../game/ideas/watch.ts';
import { BOARD_PX, CELL_PX } from '../../game/rules.ts';
import type { LevelModel } from '../level-model.ts';
import type { Arrangement, Configuration } from '../moves/arrangements.ts';
import { OFF_BOARD, positionAt, xOf, yOf } from '../moves/positions.ts';
import { NO_TOUCH, type Touch } from '../moves/touches.ts';

/** Only a loop through portals can carry him further. */
const MOST_PIXELS = 20 * BOARD_PX;

/** How far a move had come. */
export interface Progress {
  pixels: number;
  isChange: boolean;
  ideas: IdeaBits;
}

export interface Passage extends Progress {
  /** Where he comes to rest. Undefined if he dies or never does. */
  end: Configuration | undefined;
  /** The items and doors that he touches on the way, in order. He goes on past a door, since it may be shut. */
  readonly touches: (Progress & { readonly touch: Touch })[];
}

/**
 * Makes a cell move without the move cache, for a level that is looked at only once. It calls the game's own handler for the
 * pixels at which anything can happen, which are the first, the middle and the last of each cell, and skips the rest.
 */
export class CellMover {
  private readonly hero = new Hero({ column: 0, row: 0 });
  private readonly handler: HeroMoveHandler;
  private passage: Passage = newPassage();

  constructor(private readonly model: LevelModel) {
    this.handler = new HeroMoveHandler(
      model.stage.terrain,
      (event) => {
        this.passage.isChange ||= isChange(event);
      },
      (step) => {
        this.passage.ideas |= ideasInStep(model.level.grid, step);
      },
    );
  }

  /** Undefined if the command does nothing. */
  move({ arrangement, position }: Configuration, command: Command): Passage | undefined {
    const { hero, handler, model } = this;
    const { terrain } = model.stage;
    const changes = model.moves.arrangements.changesOf(arrangement);
    if (terrain.changes !== changes) terrain.changes = changes;
    hero.x = xOf(position);
    hero.y = yOf(position);
    if (this.passage.pixels > 0) this.passage = newPassage();
    const { passage } = this;

    for (let held = command; passage.pixels < MOST_PIXELS; ) {
      const { x, y } = hero;
      const { revision } = terrain;
      if (!handler.step(hero, held)) return passage.pixels === 0 ? undefined : this.endAtRest(arrangement, changes);
      passage.pixels++;
      if (!this.survivesTouch()) break;
      const offsetPx = (hero.x + hero.y) % CELL_PX;
      // Two belts that run toward each other hold him one pixel out of the cell.
      const mayStop = held === 'none' && hero.y === y && x % CELL_PX === 0;
      if (offsetPx === 0) {
        held = 'none';
      } else if (terrain.revision === revision && !mayStop) {
        this.skip(hero.x - x, hero.y - y, offsetPx);
        if (!this.survivesTouch()) break;
      }
    }
    return passage;
  }

  private endAtRest(before: Arrangement, changesBefore: Changes): Passage {
    const { passage, hero, model } = this;
    const { changes } = model.stage.terrain;
    const arrangement = changes === changesBefore ? before : model.moves.arrangements.of(changes);
    passage.end = { arrangement, position: positionAt(hero.x, hero.y) };
    return passage;
  }

  /** Goes on the same way, to the pixel before his cell changes or before he comes exactly into the next one. */
  private skip(dx: number, dy: number, offsetPx: number): void {
    const isForward = dx + dy > 0;
    const gonePx = isForward ? offsetPx : CELL_PX - offsetPx;
    const halfWayPx = isForward ? CELL_PX / 2 : CELL_PX / 2 + 1;
    const pixels = (gonePx < halfWayPx ? halfWayPx : CELL_PX) - 1 - gonePx;
    this.hero.x += dx * pixels;
    this.hero.y += dy * pixels;
    this.passage.pixels += pixels;
  }

  private survivesTouch(): boolean {
    const { hero, passage } = this;
    const { touches, stage } = this.model;
    const position = positionAt(hero.x, hero.y);
    if (position === OFF_BOARD) return false;
    const touched = touches.at(position);
    if (touched === NO_TOUCH) return true;
    if (touched.hazards.length > 0) return false;
    const isWaiting =
      touched.doors.length > 0 && stage.terrain.hasRobot && !isRobotBeside(stage.terrain.changes, hero.cell);
    const { pixels, isChange, ideas } = passage;
    passage.touches.push({ pixels, isChange, ideas, touch: isWaiting ? touches.withoutDoors(touched) : touched });
    return true;
  }
}

function newPassage(): Passage {
  return { pixels: 0, isChange: false, ideas: 0, end: undefined, touches: [] };
}
