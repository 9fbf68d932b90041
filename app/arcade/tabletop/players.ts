import type { GameTypes, Strategy } from './game.ts';

/** Registers what to do when the answer is no longer wanted. */
export type OnCancel = (stop: () => void) => void;

export interface Player<T extends GameTypes> {
  /** One move. Only a correspondent may bring more: those of everyone else who plays elsewhere. */
  ask(position: T['position'], onCancel: OnCancel): Promise<readonly T['move'][]>;
}

/** What the window or the terminal lends to the engine, which has no threads and no clock. */
export interface PlayerServices<T extends GameTypes> {
  think(level: string, view: T['view'], onCancel: OnCancel): Promise<T['move']>;
  /** Settles once the last move has been shown. The computer and a replay wait for it. */
  shown(onCancel: OnCancel): Promise<void>;
}

/** Thinks on this very thread, and waits for nobody. */
export function headless<T extends GameTypes>(strategy: Strategy<T>): PlayerServices<T> {
  return { think: async (level, view) => strategy.choose(level, view), shown: async () => {} };
}

/** A human or a correspondent: the interface supplies what the one clicked or the other sent. */
export class Person<T extends GameTypes> implements Player<T> {
  private answer: ((moves: readonly T['move'][]) => void) | undefined;

  get isAsked(): boolean {
    return this.answer !== undefined;
  }

  ask(_position: T['position'], onCancel: OnCancel): Promise<readonly T['move'][]> {
    onCancel(() => {
      this.answer = undefined;
    });
    return new Promise((resolve) => {
      this.answer = resolve;
    });
  }

  supply(moves: readonly T['move'][]): void {
    this.answer?.(moves);
    this.answer = undefined;
  }
}

export class Computer<T extends GameTypes> implements Player<T> {
  constructor(
    private readonly level: string,
    private readonly strategy: Strategy<T>,
    private readonly surroundings: PlayerServices<T>,
  ) {}

  async ask(position: T['position'], onCancel: OnCancel): Promise<readonly T['move'][]> {
    const { level, strategy, surroundings } = this;
    const thought = surroundings.think(level, strategy.see(position), onCancel);
    const [move] = await Promise.all([thought, surroundings.shown(onCancel)]);
    return [move];
  }
}
