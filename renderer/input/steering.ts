import type { Command, Direction } from '../../app/game/command.ts';
import type { GameController } from '../../app/game/control/game-controller.ts';
import { LADDER_REACH_PX } from '../../app/game/rules.ts';
import type { HeldControls } from './controls.ts';

/** Turns the held arrows into the one command of each tick. */
export class Steering {
  private lastRead: number;
  /** The x of the ladder that he has been told to step off. */
  private leavingX: number | undefined;

  constructor(private readonly controls: HeldControls) {
    this.lastRead = controls.now;
  }

  /** Taps made in a menu must not move him when play goes on. */
  forgetTaps(): void {
    this.lastRead = this.controls.now;
  }

  nextCommand(game: GameController): Command {
    const { hero } = game.stage;
    const across = this.newerOf('left', 'right');
    const along = this.newerOf('up', 'down');

    const isFresh = across && this.controls.lastPressed(across) > this.lastRead;
    if (isFresh && hero.stance === 'climbing') this.leavingX = hero.x;
    if (!across || Math.abs(hero.x - (this.leavingX ?? hero.x)) > LADDER_REACH_PX) this.leavingX = undefined;
    this.forgetTaps();

    if (across && this.leavingX !== undefined && game.canMove(across)) return across;
    if (along && game.canMove(along)) return along;
    return across ?? along ?? 'none';
  }

  private newerOf(one: Direction, other: Direction): Direction | undefined {
    const { controls } = this;
    return [one, other]
      .filter((direction) => controls.isActive(direction, this.lastRead))
      .sort((a, b) => controls.lastPressed(b) - controls.lastPressed(a))[0];
  }
}
