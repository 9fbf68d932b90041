export type Steer = 'left' | 'none' | 'right';

/** All that a player can say in one tick. It holds for each of the tick's steps. */
export interface RollCommand {
  readonly steer: Steer;
  readonly jumps: boolean;
}

export const NO_COMMAND: RollCommand = { steer: 'none', jumps: false };
