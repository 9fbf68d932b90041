import { robotIn } from '../game/bodies.ts';
import { NO_CHANGES, SWITCH_NAMES } from '../game/changes.ts';
import type { IdeaBits } from '../game/ideas/watch.ts';
import { cellsWith, type Grid, type Level, NEWEST_RULES, SYMBOLS, withSymbolAt } from '../game/level.ts';
import { CarelessPlayer } from '../solver/cells/careless-player.ts';
import type { CellGraph } from '../solver/cells/cell-graph.ts';
import { ideasInEveryWin, type ObviousPlan, obviousPlan, type Plan, shortestWin } from '../solver/cells/plans.ts';

const CARELESS_TRIES = 48;

/** What the search knows about a room that can be won. The costly parts are worked out only when they are asked for. */
export class Assessment {
  readonly neededIdeas: IdeaBits;

  constructor(
    readonly graph: CellGraph,
    readonly win: Plan,
  ) {
    this.neededIdeas = ideasInEveryWin(graph, win);
  }

  get obviousPlan(): ObviousPlan {
    return obviousPlan(this.graph, this.graph.model.level.grid) as ObviousPlan;
  }

  /** About how many tries a careless player needs. */
  get carelessOdds(): number {
    return CARELESS_TRIES / new CarelessPlayer(this.graph).winsIn(CARELESS_TRIES);
  }

  /** The room as a player first sees it, with the robot where it has come to rest. Undefined if more than that has moved. */
  get settledGrid(): Grid | undefined {
    const { level, stage } = this.graph.model;
    const { firstChanges } = stage;
    if (SWITCH_NAMES.some((name) => firstChanges[name] !== NO_CHANGES[name])) return undefined;
    const [written] = cellsWith(level.grid, SYMBOLS.robot);
    const robot = robotIn(firstChanges);
    if (!written || !robot) return written ? undefined : level.grid;
    const without = withSymbolAt(level.grid, written, SYMBOLS.air);
    return without[robot.row]?.[robot.column] === SYMBOLS.air ? withSymbolAt(without, robot, SYMBOLS.robot) : undefined;
  }
}

export function levelOf(grid: Grid): Level {
  return { grid, rules: NEWEST_RULES, name: '', author: '', hint: '', notes: '' };
}

/** Undefined if the graph has no win, or is not complete. */
export function assess(graph: CellGraph): Assessment | undefined {
  const win = graph.isComplete ? shortestWin(graph) : undefined;
  return win && new Assessment(graph, win);
}
