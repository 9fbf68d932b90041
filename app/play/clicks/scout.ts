import type { Assist } from '../../game/assists.ts';
import type { Command } from '../../game/command.ts';
import { GameController } from '../../game/control/game-controller.ts';
import type { GameEvent } from '../../game/events.ts';

/** A second game on the same level, in which moves are tried before the real one makes them. */
export class Scout {
  readonly game: GameController;
  /** All that has happened since `catchUp`. */
  events: GameEvent[] = [];

  constructor(
    private readonly real: GameController,
    readonly assists: () => readonly Assist[],
  ) {
    const { level, seed } = real.stage;
    this.game = new GameController({ levels: [level], seedFor: () => seed, assistsFor: assists });
    this.game.subscribe({ update: (_, events) => this.events.push(...events) });
  }

  /** Goes to the real game's present moment. */
  catchUp(): GameController {
    this.game.restore({ ...this.real.snapshot(), levelIndex: 0 });
    this.events = [];
    return this.game;
  }

  /** Plays on for so many ticks, or until the life or the level ends. */
  play(command: Command, ticks: number): void {
    for (let tick = 0; tick < ticks && this.game.outcome === 'playing'; tick++) this.game.step(command);
  }

  /** Whether he would be hurt within so many ticks if he did nothing. */
  isThreatened(ticks: number): boolean {
    const { hasMovingEnemies, hero } = this.real.stage;
    // Spikes can hurt him too, if he stands in them when his safety wears off.
    if (!hasMovingEnemies && !hero.isSafeFromEnemies) return false;
    this.catchUp();
    this.play('none', ticks);
    return this.game.outcome === 'died';
  }
}
