import { GameController } from '../../app/game/control/game-controller.ts';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { Animation } from '../../app/picture/animation.ts';
import { moves } from '../support/boards.ts';

/** A game, and what a screen would show of it. */
export class Watcher {
  constructor(level) {
    this.game = GameController.forLevel(level);
    this.animation = new Animation(this.game);
    this.game.subscribe({ update: (_, events) => this.animation.update(events) });
  }

  /** One tick of the screen. */
  look() {
    const { animation } = this;
    const { stage } = this.game;
    const cues = animation.tick();
    const sprites = [...animation.bubbles(), ...animation.actors().filter(Boolean)];
    return {
      hero: stage.hero,
      stage,
      cues,
      sprites,
      mishap: animation.mishap,
      switches: animation.moment.history.at(-1).switches,
    };
  }

  /** Yields what is on screen after each tick. */
  *play(text) {
    for (const command of commandsOf(moves(text))) {
      this.game.step(command);
      yield this.look();
    }
  }
}

export const watched = (level, text) => new Watcher(level).play(text);

export const named = (sprites, start) => sprites.filter(({ picture }) => picture.startsWith(start));
