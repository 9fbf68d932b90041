import type { VNode } from 'preact';

export interface GameScreens {
  readonly front: VNode;
  /** While the game is open, the application menu shows these in place of Ricky's. */
  readonly help: VNode;
  readonly highScores?: VNode;
}
