export type Direction = 'left' | 'right' | 'up' | 'down';

/** All that a player can say in one tick. */
export type Command = Direction | 'none' | 'give-up';

export const OPPOSITE: Readonly<Record<Command, Command>> = {
  left: 'right',
  right: 'left',
  up: 'down',
  down: 'up',
  none: 'none',
  'give-up': 'give-up',
};
