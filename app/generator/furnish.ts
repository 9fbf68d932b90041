import type { Grid, Level } from '../game/level.ts';
import { changesFor } from '../solver/figures.ts';
import { Solver } from '../solver/solver.ts';
import { pare } from './pare.ts';
import { built, type Piece, type PieceKind, type Site, tryPiece } from './pieces.ts';
import { type Aim, scoreOf } from './score.ts';
import { type Appraisal, appraise } from './sketch/appraise.ts';
import { type Board, gridOf } from './sketch/board.ts';
import { explore } from './sketch/explore.ts';
import { plotOf } from './sketch/plot.ts';
import { isTidy } from './standards.ts';

export interface Brief extends Aim {
  /** What may be added. A kind that is listed twice is tried twice as often. */
  readonly kinds: readonly PieceKind[];
  /** The search ends once it has looked at so many states. */
  readonly effortStates: number;
}

export interface Draft {
  readonly board: Board;
  readonly pieces: readonly Piece[];
  readonly appraisal: Appraisal;
  /** How many of its win's changes are for something. */
  readonly purposeful: number;
  readonly score: number;
}

const ESSENTIALS = { start: 'X', key: 'K', door: 'D', gem: '$' } as const;
const ONE_OF_A_KIND: readonly PieceKind[] = ['portals', 'more-portals'];
/** More than so many for each change, and a player is lost among the possibilities too. */
const STATES = { least: 2000, eachChange: 600 };
/** What building and scoring a board costs, whatever its size. */
const STATES_A_TRY = 150;
/** How much worse a draft may be and still be built on. It falls to nothing, again and again. */
const TOLERANCE = { points: 60, rounds: 2 };

/** Builds pieces into a place, keeps what makes it a better puzzle, and returns the best that the solver agrees with. */
export function furnish(site: Site, brief: Brief): Draft | undefined {
  const mostStates = STATES.least + STATES.eachChange * brief.leastChanges;
  let spent = 0;
  const draftOf = (pieces: readonly Piece[], board = built(site.bare, pieces)): Draft | undefined => {
    if (!board) return undefined;
    const graph = explore(board, mostStates);
    spent += STATES_A_TRY + (graph?.cellOf.length ?? mostStates);
    if (!graph) return undefined;
    const appraisal = appraise(graph);
    const purposeful = appraisal.win ? plotOf(graph, appraisal.win).purposeful : 0;
    return { board, pieces, appraisal, purposeful, score: scoreOf(graph, appraisal, pieces, brief) };
  };

  let current: Draft | undefined;
  let best: Draft | undefined;
  for (let tries = 0; spent < brief.effortStates && tries < brief.effortStates; tries++) {
    const draft = draftOf(current ? varied(current.pieces, site, brief) : essentialsOf(site));
    const roundStates = brief.effortStates / TOLERANCE.rounds;
    const tolerance = Math.floor(TOLERANCE.points * (1 - (spent % roundStates) / roundStates));
    if (!draft || (current && draft.score < current.score - site.dice.between(0, tolerance))) continue;
    if (draft.score > (best?.score ?? 0) && meets(draft, brief) && isTidy(gridOf(draft.board))) {
      spent += mostStates;
      if (!isAsSketched(draft)) continue;
      best = draft;
    }
    current = draft;
  }
  if (!best) return undefined;

  const { pieces, score, appraisal } = best;
  const walked = new Set([appraisal.win, appraisal.gemWin].flatMap((win) => win?.cells ?? []));
  const isAsGood = (board: Board): boolean => {
    const draft = draftOf(pieces, board);
    return draft !== undefined && draft.score >= score && meets(draft, brief) && isAsSketched(draft);
  };
  return draftOf(pieces, pare(best.board, walked, isAsGood));
}

function meets({ appraisal, purposeful }: Draft, { leastChanges, mostChanges }: Aim): boolean {
  const { win, gemWin, hasWrongChange } = appraisal;
  if (!win || !gemWin || purposeful < leastChanges / 2) return false;
  return win.changes >= leastChanges && win.changes <= mostChanges && (hasWrongChange || leastChanges < 3);
}

/** The sketch knows nothing of tricks partway into a cell, which may be short cuts. */
function isAsSketched({ board, appraisal: { win, gemWin } }: Draft): boolean {
  const solver = new Solver(levelOf(gridOf(board)));
  return (['win', 'gems'] as const).every((goal) => {
    const { changes, fair } = changesFor(solver, goal);
    return changes.isProven && changes.value === (goal === 'win' ? win : gemWin)?.changes && fair().value;
  });
}

export function levelOf(grid: Grid): Level {
  return { grid, rules: 2, name: '', author: '', hint: '', notes: '' };
}

function essentialsOf(site: Site): Piece[] {
  const missing = Object.entries(ESSENTIALS).filter(([, symbol]) => !site.bare.includes(symbol));
  return missing.flatMap(([kind]) => tryPiece(kind as PieceKind, site) ?? []);
}

function varied(pieces: readonly Piece[], site: Site, { kinds }: Brief): Piece[] {
  const { dice } = site;
  const next = [...pieces];
  const add = (kind: PieceKind): boolean => {
    if (ONE_OF_A_KIND.includes(kind) && next.some((piece) => piece.kind === kind)) return false;
    for (let tries = 0; tries < 20; tries++) {
      const piece = tryPiece(kind, site);
      if (piece) return next.push(piece) > 0;
    }
    return false;
  };
  do {
    const [roll, index] = [dice.between(0, 99), dice.between(0, Math.max(next.length - 1, 0))];
    const old = next[index];
    if (roll < 30 || !old) {
      const kind = dice.pick(kinds);
      // A block is nothing without a lever, nor a pit without a crate.
      if (add(kind) && dice.chance(40))
        add(['pit', 'hopper'].includes(kind) && kinds.includes('crate') ? 'crate' : dice.pick(kinds));
    } else if (roll < 55 && !(old.kind in ESSENTIALS)) {
      next.splice(index, 1);
    } else if (add(old.kind) || ONE_OF_A_KIND.includes(old.kind)) {
      next.splice(index, 1);
      if (ONE_OF_A_KIND.includes(old.kind)) add(old.kind);
    }
  } while (dice.chance(30));
  return next;
}
