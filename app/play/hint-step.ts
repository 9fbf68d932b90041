import { robotIn } from '../game/bodies.ts';
import { indexOfCell } from '../game/changes.ts';
import { type Command, type Direction, OPPOSITE } from '../game/command.ts';
import type { GameController } from '../game/control/game-controller.ts';
import { ROBOT_PUSHED } from '../game/elements/robot.ts';
import { type GameEvent, isChange } from '../game/events.ts';
import { commandsOf, type Move } from '../game/formats/moves.ts';
import { type Point, STEPS } from '../game/geometry.ts';
import { type Cell, isSameCell } from '../game/level.ts';
import { CELL_PX, STEPS_PER_TICK } from '../game/rules.ts';
import type { GoalName } from '../solver/graph/goal.ts';
import { LevelModel } from '../solver/level-model.ts';
import type { Configuration } from '../solver/moves/arrangements.ts';
import { cellMovesFrom } from '../solver/moves/cell-moves.ts';
import { type Arrival, canWalkTo, walksFrom } from '../solver/walks.ts';
import type { TextId } from '../text/catalogue.ts';
import { passageIn } from './retrace.ts';

/** A player may take any way that is within two cells of the shortest. */
const DETOUR_TICKS = (2 * CELL_PX) / STEPS_PER_TICK.normal;

/** The next thing that a hint tells him to do. */
export interface HintStep {
  readonly words: TextId;
  /** The cell that is marked. */
  readonly cell: Cell;
  /** He is to stand in this cell and go that way. A step that only asks him to walk to the mark has no way. */
  readonly from: Cell;
  readonly way: Direction | undefined;
  /** Whether he must then turn round before he reaches the next cell. */
  readonly turnsBack?: boolean;
  /** Whether the step is to push the robot, which has yet to come to the mark. */
  readonly leadsRobot?: boolean;
}

/** A cell in which he stands on the route, and the way that he leaves it. */
interface Stop {
  readonly cell: Cell;
  readonly configuration: Configuration;
  way?: Direction;
}

/**
 * The first thing on a winning route that cannot be taken back: a change, an item, a pickup, a one-way passage or the door. If the
 * nearest way there would leave the level otherwise than the route does, the step is a cell to walk to first.
 */
export function nextStepOf(game: GameController, moves: readonly Move[], goal: GoalName): HintStep | undefined {
  const model = new LevelModel(game.stage.level);
  const { isSafeFromEnemies } = game.stage.hero;
  const robot = robotIn(game.stage.changes);
  const { stops, step: first } = followToFirstStep(game, moves, goal, model);
  const [start] = stops;
  if (!start || !first) return undefined;
  const leadsRobot = first.words === ROBOT_PUSHED.hint && robot !== undefined && !isSameCell(robot, first.cell);
  const step: HintStep = leadsRobot ? { ...first, words: 'step.lead-robot', leadsRobot } : first;
  // The walks below go round hazards, which he may now cross.
  if (isSafeFromEnemies) return step;

  const nearest = nearestArrivals(model, start, stops);
  const isFoolproof = ({ cell, configuration }: Stop): boolean =>
    nearest.get(indexOfCell(cell))?.every(({ arrangement }) => arrangement === configuration.arrangement) ?? false;
  if (isFoolproof(stops.at(-1) as Stop)) return step;
  const elsewhere = stops.filter(({ cell }) => indexOfCell(cell) !== indexOfCell(start.cell));
  const cell = (elsewhere.findLast(isFoolproof) ?? elsewhere[0])?.cell;
  // With no other stop, he is already where the step begins.
  return cell ? { words: 'step.walk', cell, from: cell, way: undefined } : step;
}

function followToFirstStep(
  game: GameController,
  moves: readonly Move[],
  goal: GoalName,
  model: LevelModel,
): { stops: Stop[]; step?: HintStep } {
  const { hero } = game.stage;
  const stops: Stop[] = [];
  const addStop = (): void => void stops.push({ cell: hero.cell, configuration: model.configurationOf(game.stage) });
  let events: readonly GameEvent[] = [];
  let passage: TextId | undefined;
  game.subscribe({ update: (_, happened) => (events = happened) });
  if (!game.isCarried) addStop();

  const commands = [...commandsOf(moves)];
  for (const [tick, command] of commands.entries()) {
    const before = { x: hero.x, y: hero.y };
    const couldChoose = !game.isCarried;
    game.step(command);
    const stop = stops.at(-1);
    if (stop) {
      // Until he leaves its cell he may still turn round, so the last way that he goes is the one that counts.
      if (couldChoose && isInCell(before, stop.cell)) stop.way = wayBetween(before, hero) ?? stop.way;
      const named = events.map((event) => stepNamedBy(event, game, goal, cellAhead(stop))).find(Boolean);
      if (named) {
        // A crate that he pushes from under the robot leaves him where he stood.
        if (!wayBetween(before, hero)) stop.way = named.cell.column < stop.cell.column ? 'left' : 'right';
        const turnsBack = turnsRound(game, commands.slice(tick + 1), stop.way);
        return { stops, step: { ...named, from: stop.cell, way: stop.way, turnsBack } };
      }
    }
    passage ??= passageIn(game, events);
    if (game.isCarried) continue;

    if (stop?.way && passage && !canWalkTo(model, model.configurationOf(game.stage), stop.cell)) {
      return { stops, step: { words: passage, cell: cellAhead(stop), from: stop.cell, way: stop.way } };
    }
    passage = undefined;
    const isAtRestInCell = distancePx(hero, hero.cell) < hero.stepsPerTick;
    if (!stop || (isAtRestInCell && indexOfCell(hero.cell) !== indexOfCell(stop.cell))) addStop();
  }
  return { stops };
}

/** Plays on as far as the next cell, and says whether he goes back against that way first. */
function turnsRound(game: GameController, commands: readonly Command[], way: Direction | undefined): boolean {
  const { hero } = game.stage;
  for (const command of commands) {
    if (!way || game.isCarried || distancePx(hero, hero.cell) < hero.stepsPerTick) break;
    const before = { x: hero.x, y: hero.y };
    game.step(command);
    if (wayBetween(before, hero) === OPPOSITE[way]) return true;
  }
  return false;
}

function stepNamedBy(
  event: GameEvent,
  { stage }: GameController,
  goal: GoalName,
  ahead: Cell,
): Pick<HintStep, 'words' | 'cell'> | undefined {
  if (isChange(event))
    return event.kind.hint ? { words: event.kind.hint, cell: event.cell } : { words: 'step.walk', cell: ahead };
  if (event.type === 'pickup-taken') return { words: 'step.pickup', cell: event.pickup.home };
  if (event.type === 'gem-taken' && goal === 'gems') return { words: 'step.gem', cell: event.cell };
  const isKeyNeeded = stage.level.keys === 'all' || stage.keysHeld === 1;
  if (event.type === 'key-taken' && isKeyNeeded) return { words: 'step.key', cell: event.key.home };
  const door = event.type === 'level-won' && stage.doors.find((each) => stage.hero.touches(each));
  return door ? { words: 'step.door', cell: door.home } : undefined;
}

/** For each cell of the stops: the configurations in which he could arrive there by about the shortest way. */
function nearestArrivals(model: LevelModel, start: Stop, stops: readonly Stop[]): Map<number, Arrival[]> {
  const wanted = new Set(stops.map(({ cell }) => indexOfCell(cell)));
  const arrivals = new Map<number, Arrival[]>();
  let lastTicks = 0;
  for (const arrival of walksFrom(start.configuration, (here) => cellMovesFrom(model, here))) {
    const { cellIndex, ticks } = arrival;
    if (arrivals.size === wanted.size && ticks > lastTicks + DETOUR_TICKS) break;
    if (!wanted.has(cellIndex)) continue;
    const earlier = arrivals.get(cellIndex);
    if (!earlier) lastTicks = ticks;
    if (ticks < (earlier?.[0]?.ticks ?? ticks) + DETOUR_TICKS) arrivals.set(cellIndex, [...(earlier ?? []), arrival]);
  }
  return arrivals;
}

function cellAhead({ cell, way }: Stop): Cell {
  const [across, down] = way ? STEPS[way] : [0, 0];
  return { column: cell.column + across, row: cell.row + down };
}

function isInCell(point: Point, cell: Cell): boolean {
  return distancePx(point, cell) < CELL_PX / 2;
}

function distancePx({ x, y }: Point, { column, row }: Cell): number {
  return Math.abs(x - column * CELL_PX) + Math.abs(y - row * CELL_PX);
}

function wayBetween(from: Point, to: Point): Direction | undefined {
  if (to.x !== from.x) return to.x < from.x ? 'left' : 'right';
  if (to.y !== from.y) return to.y < from.y ? 'up' : 'down';
  return undefined;
}
