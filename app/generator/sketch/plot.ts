import { type Solution, stateOf } from './appraise.ts';
import { ACROSS } from './board.ts';
import { type Arrangement, blockMotif, MOTIFS } from './cell-moves.ts';
import type { StateGraph } from './explore.ts';

/** What a win's changes are for. A bridge that he merely crosses, or a crate that was merely in the way, is padding. */
export interface Plot {
  /** The changes that he later makes use of. */
  readonly purposeful: number;
  /** The times that a lever or a crate serves again, at another stage. */
  readonly reuses: number;
  /** The times that he throws a lever straight back, which is a chore and not a thought. */
  readonly flicks: number;
}

const FLICK_MOVES = 4;
const COLOUR_BITS = [1, 2, 4];

export function plotOf(graph: StateGraph, { moves }: Solution): Plot {
  const { arrangements, arrangementOf, cellOf, targets, motifs } = graph;
  const plot = { purposeful: 0, reuses: 0, flicks: 0 };
  /** By where a crate is: the drops that it has had since he last stood on it, and whether he has. */
  const crates = new Map<number, { drops: number; hasServed: boolean }>();
  const thrownAt = new Map<number, number>();
  let [unusedThrows, servedColours, unusedBridges, lastServed, sameInARow] = [0, 0, 0, 0, 0];

  moves.forEach((move, index) => {
    const [state, target, seen] = [stateOf(move), targets[move] as number, motifs[move] as number];
    const before = arrangements[arrangementOf[state] as number] as Arrangement;
    const after = arrangements[arrangementOf[target] ?? -1] ?? before;

    if (after.bridges !== before.bridges) unusedBridges++;
    if (unusedBridges > 0 && seen & (MOTIFS['crate-by-bridge'] | MOTIFS['through-bridge'])) {
      unusedBridges--;
      if (seen & MOTIFS['through-bridge']) plot.purposeful++;
    }
    for (const colour of COLOUR_BITS) {
      if ((before.levers ^ after.levers) & colour) {
        if (unusedThrows & colour && index - (thrownAt.get(colour) ?? 0) <= FLICK_MOVES) plot.flicks++;
        thrownAt.set(colour, index);
        unusedThrows |= colour;
      }
      if (!(unusedThrows & colour && seen & blockMotif(colour))) continue;
      // One colour, on and off with nothing else between, is soon no more than a chore.
      sameInARow = lastServed === colour ? sameInARow + 1 : 0;
      lastServed = colour;
      if (sameInARow < 2) plot.purposeful++;
      if (sameInARow === 0 && servedColours & colour) plot.reuses++;
      unusedThrows &= ~colour;
      servedColours |= colour;
    }

    const left = before.crates.find((at) => !after.crates.includes(at));
    const reached = after.crates.find((at) => !before.crates.includes(at));
    if (left && reached) {
      const { drops = 0, hasServed = false } = crates.get(left) ?? {};
      // A drop that a lever made has been counted with the lever.
      const isDrop = reached - left > ACROSS / 2 && seen & (MOTIFS['crate-drop'] | MOTIFS['crate-by-bridge']);
      crates.delete(left);
      crates.set(reached, { drops: drops + (isDrop ? 1 : 0), hasServed });
    }
    const cell = cellOf[target] ?? 0;
    const footing =
      crates.get(cell + ACROSS) ??
      (seen & MOTIFS['crate-stops-belt'] ? (crates.get(cell - 1) ?? crates.get(cell + 1)) : undefined);
    if (footing?.drops) {
      lastServed = 0;
      plot.purposeful += footing.drops;
      if (footing.hasServed) plot.reuses++;
      Object.assign(footing, { drops: 0, hasServed: true });
    }
  });
  return plot;
}
