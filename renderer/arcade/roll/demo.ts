import { Autopilot } from '../../../app/arcade/roll/autopilot.ts';
import { RollGame } from '../../../app/arcade/roll/roll-game.ts';
import { RollView } from './roll-view.ts';

/** The autopilot, playing in silence behind the menu. */
export class Demo {
  readonly game: RollGame;
  readonly view: RollView;
  private readonly pilot: Autopilot;

  constructor(seed: number) {
    this.game = new RollGame(seed);
    this.view = new RollView(this.game);
    this.pilot = new Autopilot(this.game);
  }

  tick(): void {
    this.game.tick(this.pilot.nextCommand());
    this.view.tick();
  }
}
