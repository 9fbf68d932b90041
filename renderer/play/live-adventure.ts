import { type Signal, signal } from '@preact/signals';
import type { GameController } from '../../app/game/control/game-controller.ts';
import type { Adventure } from '../../app/play/adventure.ts';
import { playSound } from '../audio/sounds.ts';
import { HighScoreWindow } from '../scores/high-score-window.ts';
import { LivePlay } from './live-play.ts';

/** An adventure in the window: its keys, sounds and signals. */
export class LiveAdventure {
  readonly play: LivePlay;
  readonly highScoreWindow: HighScoreWindow<GameController>;
  readonly isHelped: Signal<boolean>;
  /** Where the player chose to go once the score is signed. */
  exit: (() => void) | undefined;

  constructor(readonly adventure: Adventure) {
    const { recorder } = adventure;
    adventure.goOn();
    this.isHelped = signal(adventure.isHelped);
    this.play = new LivePlay(adventure);
    this.highScoreWindow = new HighScoreWindow(adventure.packId, () => (adventure.isOver ? adventure.result : null));
    recorder.game.subscribe(this.highScoreWindow);
    this.highScoreWindow.update(recorder.game);
    if (adventure.state === 'playing') playSound('level-start');
  }

  /** The next level is read from the pack as it is now, so an edit made meanwhile counts. */
  nextLevel(): void {
    if (this.adventure.goOn()) playSound('level-start');
    this.highScoreWindow.update(this.adventure.recorder.game);
    this.play.beginLevel();
  }

  acceptHelp(): void {
    this.adventure.acceptHelp();
    this.isHelped.value = true;
  }
}
