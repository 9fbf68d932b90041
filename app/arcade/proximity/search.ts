import type { Sketch } from './sketch.ts';

export interface Choice {
  readonly cell: number;
  readonly value: number;
  /** For the mover: the move's own gain, or that of the best line that starts with it. */
  readonly worth: number;
}

/** Beyond any worth, and still a small integer to the engine. */
const UNBOUNDED = 2 ** 29;

/** Alpha-beta. Its budget counts the positions weighed, so that it plays alike on every machine. */
export class Search {
  weighed = 0;

  constructor(private readonly budget: number) {}

  get isSpent(): boolean {
    return this.weighed > this.budget;
  }

  /** Tries the `width` most promising moves of each position. Undefined if the budget runs out. */
  best(sketch: Sketch, depth: number, width: number): Choice | undefined {
    let best: Choice | undefined;
    for (const choice of this.candidates(sketch, width)) {
      const worth = this.follow(sketch, choice, depth, width, best?.worth ?? -UNBOUNDED, UNBOUNDED);
      if (!best || worth > best.worth) best = { ...choice, worth };
    }
    return this.isSpent ? undefined : best;
  }

  private follow(sketch: Sketch, choice: Choice, depth: number, width: number, alpha: number, beta: number): number {
    const { cell, value, worth } = choice;
    if (depth === 1 || sketch.empties.length === 1 || this.isSpent) return worth;
    return worth - this.worthOf(sketch.after(cell, value), depth - 1, width, worth - beta, worth - alpha);
  }

  private worthOf(sketch: Sketch, depth: number, width: number, alpha: number, beta: number): number {
    if (depth === 1) return this.bestGain(sketch, beta);
    let best = -UNBOUNDED;
    for (const choice of this.candidates(sketch, width)) {
      best = Math.max(best, this.follow(sketch, choice, depth, width, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }

  /** The last move of a line, where most of the work is: nothing is listed or sorted. */
  private bestGain(sketch: Sketch, beta: number): number {
    let best = -UNBOUNDED;
    for (const value of sketch.values()) {
      const cost = sketch.cost(value);
      for (const cell of sketch.empties) {
        this.weighed++;
        best = Math.max(best, sketch.gain(cell, value) - cost);
        if (best >= beta) return best;
      }
    }
    return best;
  }

  /** Best first. */
  private candidates(sketch: Sketch, width: number): Choice[] {
    const kept: Choice[] = [];
    for (const value of sketch.values()) {
      const cost = sketch.cost(value);
      this.weighed += sketch.empties.length;
      for (const cell of sketch.empties) {
        const worth = sketch.gain(cell, value) - cost;
        let rank = kept.length;
        for (; rank > 0 && (kept[rank - 1] as Choice).worth < worth; rank--) {
          if (rank < width) kept[rank] = kept[rank - 1] as Choice;
        }
        if (rank < width) kept[rank] = { cell, value, worth };
      }
    }
    return kept;
  }
}
