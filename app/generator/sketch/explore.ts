import { BELOW_BOARD, type Board } from './board.ts';
import { type Arrangement, CellMoves, GONE, ITEMS, WAYS } from './cell-moves.ts';

export const WON = -2;

/** Every state that Ricky can come to, and the moves between them. State 0 is the start, and later ones are farther. */
export interface StateGraph {
  readonly arrangements: readonly Arrangement[];
  /** By state. */
  readonly arrangementOf: readonly number[];
  readonly cellOf: readonly number[];
  /** The key and the gem, as `ITEMS` has them. */
  readonly heldOf: readonly number[];
  /** By move, at `state * WAYS.length + way`: a state, `GONE` or `WON`; what it changes; and what happens in it. */
  readonly targets: readonly number[];
  readonly changeCounts: readonly number[];
  readonly motifs: readonly number[];
  /** The moves that win with the gem. */
  readonly gemWins: ReadonlySet<number>;
}

/** A cell in an arrangement. Its moves are the same whatever he holds, so they are worked out once. */
interface Stand {
  readonly arrangement: number;
  readonly cell: number;
  /** By what he holds: the state, or -1. */
  readonly states: number[];
  outcomes?: Outcome[];
}

interface Outcome {
  readonly end: Stand | undefined;
  readonly items: number;
  readonly changeCount: number;
  readonly motifs: number;
}

const HELD = ITEMS.key | ITEMS.gem;

/** Undefined for a board with more states than `mostStates`. */
export function explore(board: Board, mostStates: number): StateGraph | undefined {
  const moves = new CellMoves(board);
  if (moves.start === GONE) return undefined;
  const arrangements: Arrangement[] = [];
  const arrangementIds = new Map<string, number>();
  const stands = new Map<number, Stand>();

  const idOf = ({ levers, bridges, crates }: Arrangement): number => {
    const name = `${levers} ${bridges} ${String.fromCharCode(...crates.toSorted((a, b) => a - b))}`;
    const id = arrangementIds.get(name) ?? arrangements.push({ levers, bridges, crates }) - 1;
    arrangementIds.set(name, id);
    return id;
  };
  const standAt = (arrangement: number, cell: number): Stand => {
    let stand = stands.get(arrangement * BELOW_BOARD + cell);
    if (!stand) {
      stand = { arrangement, cell, states: [-1, -1, -1, -1], outcomes: undefined };
      stands.set(arrangement * BELOW_BOARD + cell, stand);
    }
    return stand;
  };
  const outcomeOf = (from: Stand, way: number): Outcome => {
    const before = arrangements[from.arrangement] as Arrangement;
    const cell = moves.move(before, from.cell, way);
    const isSame = moves.levers === before.levers && moves.bridges === before.bridges && moves.crates === before.crates;
    const end =
      cell === GONE
        ? undefined
        : isSame && cell === from.cell
          ? from
          : standAt(isSame ? from.arrangement : idOf(moves), cell);
    return { end, items: moves.items, changeCount: moves.changeCount, motifs: moves.motifs };
  };

  const standOf: Stand[] = [];
  const heldOf: number[] = [];
  const stateAt = (stand: Stand, held: number): number => {
    if ((stand.states[held] as number) < 0) {
      stand.states[held] = standOf.push(stand) - 1;
      heldOf.push(held);
    }
    return stand.states[held] as number;
  };

  const [targets, changeCounts, motifs]: [number[], number[], number[]] = [[], [], []];
  const gemWins = new Set<number>();
  stateAt(standAt(idOf(moves.first), moves.start), 0);
  for (let state = 0; state < standOf.length; state++) {
    if (standOf.length > mostStates) return undefined;
    const stand = standOf[state] as Stand;
    stand.outcomes ??= WAYS.map((way) => outcomeOf(stand, way));
    for (const outcome of stand.outcomes) {
      const held = (heldOf[state] as number) | (outcome.items & HELD);
      const isWin = (outcome.items & ITEMS.door) !== 0 && (held & ITEMS.key) !== 0;
      if (isWin && held === HELD) gemWins.add(targets.length);
      targets.push(isWin ? WON : outcome.end ? stateAt(outcome.end, held) : GONE);
      changeCounts.push(outcome.changeCount);
      motifs.push(outcome.motifs);
    }
  }
  const [arrangementOf, cellOf] = [standOf.map(({ arrangement }) => arrangement), standOf.map(({ cell }) => cell)];
  return { arrangements, arrangementOf, cellOf, heldOf, targets, changeCounts, motifs, gemWins };
}
