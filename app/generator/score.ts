import type { Piece } from './pieces.ts';
import { type Appraisal, stateOf } from './sketch/appraise.ts';
import { ACROSS } from './sketch/board.ts';
import { ITEMS, MOTIFS, type Motif } from './sketch/cell-moves.ts';
import type { StateGraph } from './sketch/explore.ts';
import { plotOf } from './sketch/plot.ts';

/** What a level is to be. */
export interface Aim {
  readonly leastChanges: number;
  readonly mostChanges: number;
  /** What its win should have in it. */
  readonly motifs: readonly Motif[];
}

const POINTS = {
  winnable: 1000,
  changeShort: -32,
  changeOver: -90,
  purposeful: 45,
  padding: -6,
  reuse: 15,
  flick: -50,
  motif: 45,
  /** A crate that he stands on was put there with thought. */
  crateServes: 40,
  /** The catch: the plan that comes to mind first fails. */
  rushLoses: 70,
  trap: 11,
  gem: 60,
  gemNeedsMore: 55,
  /** One that lies in his way is no second puzzle. */
  gemInPassing: -70,
  gemPurposeful: 14,
  area: 9,
  moveOver: -1,
  piece: -20,
  /** A second lever of one colour. */
  twinLever: -25,
} as const;
const MOST = { gemChanges: 2, reuses: 3, traps: 7 };
/** A win longer than so many moves is a walk. */
const MOVES = { base: 70, eachChange: 14 };
/** A win should take him round the screen, and is credited with each square of this many cells that it enters. */
const AREA_CELLS = 5;

/** It rewards a catch, and changes that are for something. Length alone earns nothing. */
export function scoreOf(graph: StateGraph, appraisal: Appraisal, pieces: readonly Piece[], aim: Aim): number {
  const { win, gemWin, traps, rushLoses, reachesKey } = appraisal;
  if (!win) return new Set(graph.cellOf).size + 100 * Number(reachesKey) - pieces.length;
  const { purposeful, reuses, flicks } = plotOf(graph, win);
  const areas = new Set(win.cells.map(areaOf));
  const needsMore = gemWin !== undefined && gemWin.changes > win.changes;
  const gemExtra = needsMore ? Math.min(plotOf(graph, gemWin).purposeful - purposeful, MOST.gemChanges) : 0;
  const levers = pieces.flatMap(({ kind, symbols }) => (kind.endsWith('lever') ? symbols : []));
  const counts: Record<keyof typeof POINTS, number | boolean> = {
    winnable: 1,
    changeShort: Math.max(aim.leastChanges - win.changes, 0),
    changeOver: Math.max(win.changes - aim.mostChanges, 0),
    purposeful: Math.min(purposeful, aim.mostChanges),
    padding: Math.max(win.changes - purposeful, 0),
    reuse: Math.min(reuses, MOST.reuses),
    flick: flicks,
    motif: aim.motifs.filter((motif) => win.motifs & MOTIFS[motif]).length,
    crateServes: (win.motifs & MOTIFS['on-crate']) !== 0,
    rushLoses,
    trap: Math.min(traps, MOST.traps),
    gem: gemWin !== undefined,
    gemNeedsMore: needsMore,
    gemInPassing: win.moves.some((move) => (graph.heldOf[stateOf(move)] as number) & ITEMS.gem),
    gemPurposeful: Math.max(gemExtra, 0),
    area: areas.size,
    moveOver: Math.max(win.moves.length - MOVES.base - MOVES.eachChange * win.changes, 0),
    piece: pieces.length,
    twinLever: levers.length - new Set(levers).size,
  };
  return Object.entries(POINTS).reduce(
    (sum, [name, points]) => sum + points * Number(counts[name as keyof typeof POINTS]),
    0,
  );
}

function areaOf(cell: number): number {
  return Math.floor(((cell % ACROSS) - 1) / AREA_CELLS) + ACROSS * Math.floor((cell - ACROSS) / ACROSS / AREA_CELLS);
}
