import { isRobotBeside } from '../game/bodies.ts';
import type { Point } from '../game/geometry.ts';
import type { Level } from '../game/level.ts';
import { Stage } from '../game/stage.ts';
import { Budget, Meter } from './budget.ts';
import { Goal, type GoalName } from './graph/goal.ts';
import type { Arrangement, Configuration } from './moves/arrangements.ts';
import type { Pace } from './moves/commands.ts';
import { MacroMoves } from './moves/macro-moves.ts';
import { MoveCache, type Watcher } from './moves/move-cache.ts';
import { nearestCell, type Position, positionAt } from './moves/positions.ts';
import { type Touch, Touches } from './moves/touches.ts';

/** What is the same at every tick and for every seed: how Ricky moves, and what he touches where. */
export class LevelModel {
  /** Use it only for where its elements are. Its seed means nothing, and the solver keeps changing its terrain. */
  readonly stage: Stage;
  readonly meter = new Meter();
  readonly moves: MoveCache;
  readonly touches: Touches;
  readonly goals: Readonly<Record<GoalName, Goal>>;
  private readonly macroMovesByPace = new Map<Pace, MacroMoves>();

  constructor(
    readonly level: Level,
    watch?: Watcher,
  ) {
    const stage = new Stage(level, 1);
    this.stage = stage;
    this.moves = new MoveCache(stage.terrain, this.meter, watch);
    this.touches = new Touches(stage);
    this.goals = { win: new Goal(stage, 'win', this.meter), gems: new Goal(stage, 'gems', this.meter) };
  }

  /** What he touches there. A door that is waiting for the robot does not count. */
  touchAt(arrangement: Arrangement, position: Position): Touch {
    const touch = this.touches.at(position);
    if (touch.doors.length === 0 || !this.stage.terrain.hasRobot) return touch;
    const isTogether = isRobotBeside(this.moves.arrangements.changesOf(arrangement), nearestCell(position));
    return isTogether ? touch : this.touches.withoutDoors(touch);
  }

  macroMovesAt(pace: Pace): MacroMoves {
    const macroMoves = this.macroMovesByPace.get(pace) ?? new MacroMoves(this.moves, this.touches, pace);
    this.macroMovesByPace.set(pace, macroMoves);
    return macroMoves;
  }

  configurationOf({ hero, changes }: Pick<Stage, 'changes'> & { readonly hero: Point }): Configuration {
    return { arrangement: this.moves.arrangements.of(changes), position: positionAt(hero.x, hero.y) };
  }

  budget(states?: number): Budget {
    return new Budget(this.meter, states);
  }
}
