import { checkGrid } from '../game/formats/check-grid.ts';
import { type IdeaId, independentOf } from '../game/ideas/table.ts';
import type { Level } from '../game/level.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import { Stage } from '../game/stage.ts';
import { CellGraph } from '../solver/cells/cell-graph.ts';
import { obviousPlan } from '../solver/cells/plans.ts';
import { checkLevel, type LevelCheck } from '../solver/check-level.ts';
import { ideasNeeded } from '../solver/ideas.ts';
import { idleThings } from '../solver/idle-things.ts';

export const MOST_PAR_SECONDS = 25;
/** A room with more configurations than this is too much to hold in the head, as well as slow to judge. */
export const MOST_NODES = 400;

/** The standards that depend on the difficulty. */
export interface Grade {
  /** How many needed ideas, at the least, follow from none of the others. */
  readonly leastIdeas: number;
  readonly obviousPlanLoses: boolean;
}

export interface Inspection {
  readonly check: LevelCheck;
  readonly ideas: readonly IdeaId[];
  /** The standards that it fails. */
  readonly faults: readonly string[];
}

/** Holds a room to the standards that every generated room meets. It looks only at the finished level. */
export function inspectRoom(level: Level, { leastIdeas, obviousPlanLoses }: Grade): Inspection {
  const check = checkLevel(level);
  const ideas = ideasNeeded(level);
  const standards = {
    'no warning': checkGrid(level.grid, () => ({ line: 1, column: 1 })).length === 0,
    beatable: check.verdict === 'beatable',
    fair: check.fair,
    proven: check.unproven.length === 0 && ideas.isProven,
    'no moving enemy': !new Stage(level, 1).hasMovingEnemies,
    par: check.parTicks !== null && check.parTicks <= MOST_PAR_SECONDS * TICKS_PER_SECOND,
    'nothing idle': idleThings(level).length === 0,
    'enough ideas': independentOf(ideas.value ?? []).length >= leastIdeas,
    'obvious plan loses': !obviousPlanLoses || doesObviousPlanLose(level),
  };
  const faults = Object.entries(standards).flatMap(([name, isMet]) => (isMet ? [] : name));
  return { check, ideas: ideas.value ?? [], faults };
}

/** It must leave him with no win at all, and not merely a few steps short of one. */
function doesObviousPlanLose(level: Level): boolean {
  const graph = new CellGraph(level, MOST_NODES);
  return graph.isComplete && obviousPlan(graph, level.grid)?.result === 'stuck';
}
