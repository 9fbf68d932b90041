import { type IdeaId, independentOf } from '../game/ideas/table.ts';
import { bitsOfIdeas, type IdeaBits, ideasOfBits } from '../game/ideas/watch.ts';
import { SYMBOLS } from '../game/level.ts';
import { CELL_PX } from '../game/rules.ts';
import type { CellEdge } from '../solver/cells/cell-graph.ts';
import { ideasOfPlan, type Plan, shortestWin } from '../solver/cells/plans.ts';
import { nearestCell } from '../solver/moves/positions.ts';
import type { Assessment } from './assess.ts';
import type { FloorPlan } from './floor-plan.ts';
import type { Grade } from './standards.ts';

/** What a room must be. */
export interface Brief extends Grade {
  readonly ideas: readonly IdeaId[];
  /** Ideas that it must not need. */
  readonly shunned: IdeaBits;
  /** How many tries a careless player needs: the fewest that can be borne, and the fewest that are hoped for. More earn points, up to the most. */
  readonly odds: { readonly bearable: number; readonly least: number; readonly most: number };
  /** Needed ideas earn points up to this many, unless they are routine. */
  readonly mostIdeas: number;
  /** Moves that he must spend in preparing, before he takes the key, earn points up to this many. */
  readonly mostDetour: number;
  /** The cell moves of its shortest win. */
  readonly leastMoves: number;
  readonly mostMoves: number;
  /** How many rows he must stand in on the way. There are few small rooms with a flat floor, so seeds would share them. */
  readonly leastRows: number;
}

export interface Score {
  readonly points: number;
  /** Whether its ideas and its obvious plan are right. */
  readonly isPromising: boolean;
  /** Whether its length and its odds are right too. */
  readonly meetsBrief: boolean;
  /** The tries that a careless player needs. It is 0 for a room that lacks the brief's ideas. */
  readonly odds: number;
}

const POINTS = {
  /** For each idea of the brief. The lesser ones give the search a slope to climb. */
  needed: 100,
  inShortestWin: 50,
  eachMoveSaved: 2,
  mostForMovesSaved: 24,
  possible: 22,
  /** For each that is still missing from the brief's count, or is shunned. */
  wrongIdea: -25,
  anyIdea: 12,
  endsInFall: -20,
  eachMoveOfDetour: 2.5,
  obviousPlan: { wins: 0, short: 14, stuck: 40 },
  eachDoublingOfOdds: 9,
} as const;

const PLENTY_OF_NODES = 170;

/** After a few rooms a player uses these without thinking, as when he climbs a ladder to step over the robot. */
const ROUTINE = bitsOfIdeas([
  'stand-on-crate',
  'stand-on-robot',
  'steer-from-afar',
  'lure-off-edge',
  'shove-off-edge',
  'robot-in-ladder',
  'throw-it-back',
]);

const COSTS = {
  part: { thing: 6, shelf: 3, pillar: 4, ladder: 3 },
  cellOfBlock: 1,
  /** Each one multiplies the states, which fools the careless player and gives a real one nothing to think about. */
  cellOfBridge: 5,
  step: 1,
  stepInCeiling: 1.5,
  cellOfLadder: 0.4,
  /** A cell of a ladder that has another beside it, and a ladder whose top leads nowhere. */
  doubledLadder: 4,
  looseLadder: 4,
  /** Ground that touches other ground only at a corner. */
  pinch: 2,
  cellOfArea: 1 / 6,
  node: 1 / 40,
  nodePastPlenty: 1 / 10,
  move: 1 / 5,
  moveOutOfRange: 3,
  missingRow: 15,
} as const;

/** Scores how a room plays. It uses only the four operations of arithmetic, whose results are the same on every machine. */
export function scoreOf(room: Assessment, brief: Brief): Score {
  const movesOff = Math.max(room.win.length - brief.mostMoves, brief.leastMoves - room.win.length, 0);
  const rowsOff = Math.max(brief.leastRows - rowCountOf(room.win), 0);
  let points =
    -COSTS.missingRow * rowsOff -
    COSTS.node * room.graph.nodes.length -
    COSTS.nodePastPlenty * Math.max(room.graph.nodes.length - PLENTY_OF_NODES, 0) -
    COSTS.move * room.win.length -
    COSTS.moveOutOfRange * movesOff;
  for (const idea of brief.ideas) points += progressToward(bitsOfIdeas([idea]), room);
  const ideaCount = independentOf(ideasOfBits(room.neededIdeas)).length;
  const missingCount = Math.max(brief.leastIdeas - ideaCount, 0);
  const wrongCount = missingCount + ideasOfBits(room.neededIdeas & brief.shunned).length;
  const boldCount = independentOf(ideasOfBits(room.neededIdeas & ~ROUTINE)).length;
  points += POINTS.wrongIdea * wrongCount + POINTS.anyIdea * Math.min(boldCount, brief.mostIdeas);
  if ((bitsOfIdeas(brief.ideas) & ~room.neededIdeas) !== 0)
    return { points, isPromising: false, meetsBrief: false, odds: 0 };

  const { plan, result } = room.obviousPlan;
  points += POINTS.obviousPlan[result];
  points += POINTS.eachMoveOfDetour * Math.min(movesToKey(room.win) - movesToKey(plan), brief.mostDetour);
  const odds = Math.min(room.carelessOdds, brief.odds.most);
  points += POINTS.eachDoublingOfOdds * doublingsOf(odds);
  // A door that he brushes in falling may count a robot that is beside him only for a moment, and that looks like a fault.
  const endsInFall = (room.win.at(-1) as CellEdge).pixels > CELL_PX;
  if (endsInFall) points += POINTS.endsInFall;
  const isPromising = wrongCount === 0 && !endsInFall && (!brief.obviousPlanLoses || result === 'stuck');
  return {
    points,
    isPromising,
    meetsBrief: isPromising && movesOff + rowsOff === 0 && odds >= brief.odds.bearable,
    odds,
  };
}

/** The points that a room loses for how it looks. */
export function costOfLayout(plan: FloorPlan, rows: readonly string[]): number {
  return clutterOf(plan) + untidinessOf(rows);
}

function rowCountOf(plan: Plan): number {
  return new Set(plan.map(({ from }) => nearestCell(from.position).row)).size;
}

function movesToKey(plan: Plan): number {
  return plan.findIndex(({ to }) => !to || to.remaining.opensDoors);
}

function progressToward(idea: IdeaBits, { graph, win, neededIdeas }: Assessment): number {
  if (neededIdeas & idea) return POINTS.needed;
  if (graph.ideasAlreadySo & idea) return 0;
  if (ideasOfPlan(win) & idea) {
    const movesSaved = (shortestWin(graph, idea)?.length ?? 0) - win.length;
    return POINTS.inShortestWin + Math.min(POINTS.eachMoveSaved * movesSaved, POINTS.mostForMovesSaved);
  }
  return graph.nodes.some(({ edges }) => edges.some(({ ideas }) => ideas & idea)) ? POINTS.possible : 0;
}

function clutterOf({ height, floor, ceiling, parts }: FloorPlan): number {
  const stepsIn = (heights: readonly number[]): number =>
    heights.filter((each, at) => at > 0 && each !== heights[at - 1]).length;
  let clutter =
    COSTS.cellOfArea * height * floor.length + COSTS.step * stepsIn(floor) + COSTS.stepInCeiling * stepsIn(ceiling);
  for (const { shape, symbol, length } of parts) {
    const costOfCell = symbol === SYMBOLS.bridge ? COSTS.cellOfBridge : COSTS.cellOfBlock;
    clutter += COSTS.part[shape] + (symbol === SYMBOLS.ground ? 0 : costOfCell * length);
  }
  return clutter;
}

function untidinessOf(rows: readonly string[]): number {
  const { air, ground, ladder } = SYMBOLS;
  let cost = 0;
  for (const [row, symbols] of rows.entries()) {
    const [above = '', below = ''] = [rows[row - 1], rows[row + 1]];
    for (let column = 0; column < symbols.length; column++) {
      const [here, left = ladder, right] = [symbols[column], symbols[column - 1], symbols[column + 1]];
      const isGround = here === ground;
      if (right && below && isGround !== (right === ground) && isGround !== (below[column] === ground)) {
        if (isGround === (below[column + 1] === ground)) cost += COSTS.pinch;
      }
      if (here !== ladder) continue;
      cost += COSTS.cellOfLadder + (right === ladder ? COSTS.doubledLadder : 0);
      const hasLanding = [left, right ?? air].some((each) => each !== air && each !== ladder);
      if (above[column] !== ladder && !hasLanding) cost += COSTS.looseLadder;
    }
  }
  return cost;
}

/** The logarithm to base 2, with straight lines between the whole values. */
function doublingsOf(odds: number): number {
  return odds < 2 ? odds - 1 : 1 + doublingsOf(odds / 2);
}
