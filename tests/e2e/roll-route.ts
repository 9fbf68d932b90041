import { Autopilot } from '../../app/arcade/roll/autopilot.ts';
import { RollGame } from '../../app/arcade/roll/roll-game.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight' };

/** Plays in the window and in a twin here, pressing the keys that the twin's autopilot asks for. */
export class RollRoute {
  held = [];

  constructor(player, seed) {
    this.player = player;
    this.twin = new RollGame(seed);
    this.pilot = new Autopilot(this.twin);
  }

  async until(isThere, nextCommand = () => this.pilot.nextCommand()) {
    let ticks = 0;
    while (!isThere(this.twin.summary) && !this.twin.isOver) {
      const command = nextCommand();
      const keys = [KEYS[command.steer], command.jumps && 'ArrowUp'].filter(Boolean);
      if (keys.join() !== this.held.join()) {
        await this.player.frames(ticks);
        await this.hold(keys);
        ticks = 0;
      }
      this.twin.tick(command);
      ticks++;
    }
    await this.player.frames(ticks);
    return this.twin.summary;
  }

  /** Lets go of the keys until the ball has fallen. */
  fall() {
    return this.until(
      () => false,
      () => ({ steer: 'none', jumps: false }),
    );
  }

  async hold(keys) {
    const { keyboard } = this.player.page;
    for (const key of this.held) if (!keys.includes(key)) await keyboard.up(key);
    for (const key of keys) if (!this.held.includes(key)) await keyboard.down(key);
    this.held = keys;
  }
}
