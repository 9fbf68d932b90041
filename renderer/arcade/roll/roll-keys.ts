import type { RollCommand } from '../../../app/arcade/roll/command.ts';
import type { Action, HeldControls } from '../../input/controls.ts';

const JUMP_ACTIONS: readonly Action[] = ['up', 'confirm'];
/** Jump buffering: a tap this soon before a landing jumps on landing. */
const JUMP_MEMORY_TICKS = 5;

/** Turns the held keys into the one command of each tick. */
export class RollKeys {
  private lastRead = 0;
  private playBeganAt = 0;
  private jumpTicksLeft = 0;

  constructor(private readonly controls: HeldControls) {
    this.forgetTaps();
  }

  /** The key that starts or resumes the game must not also jump. */
  forgetTaps(): void {
    this.lastRead = this.controls.now;
    this.playBeganAt = this.lastRead;
    this.jumpTicksLeft = 0;
  }

  /** Call it when the ball has jumped, so that the buffered tap is not used twice. */
  jumped(): void {
    this.jumpTicksLeft = 0;
  }

  nextCommand(): RollCommand {
    const { controls, lastRead } = this;
    const activeSince = (action: Action): number =>
      controls.isActive(action, lastRead) ? controls.lastPressed(action) : 0;
    const jumpPress = Math.max(...JUMP_ACTIONS.map(activeSince));
    this.jumpTicksLeft = jumpPress > lastRead ? JUMP_MEMORY_TICKS : Math.max(this.jumpTicksLeft - 1, 0);
    this.lastRead = controls.now;

    // Of left and right together, the newer wins.
    const lean = activeSince('right') - activeSince('left');
    const jumps = jumpPress > this.playBeganAt || this.jumpTicksLeft > 0;
    return { steer: lean === 0 ? 'none' : lean > 0 ? 'right' : 'left', jumps };
  }
}
