import { signal } from '@preact/signals';
import type { NumberedLevel } from '../../app/game/campaign.ts';
import type { Pack } from '../../app/game/pack.ts';
import { Practice } from '../../app/play/practice.ts';
import { playSound } from '../audio/sounds.ts';
import { controls } from '../input/controls.ts';
import { LivePlay } from './live-play.ts';
import { surroundings } from './surroundings.ts';

const REWIND = { ticksATick: 2, soundTicks: 14 };

/** Practice in the window: its keys, sounds and signals. */
export class LivePractice {
  readonly practice: Practice;
  readonly play: LivePlay;
  readonly tries = signal(1);
  readonly isAssisted = signal(false);
  readonly isRewinding = signal(false);
  private rewoundTicks = 0;

  /** `pack` is the level's. One that is still being drawn has none, and keeps no records. */
  constructor(level: NumberedLevel, pack?: () => Pack) {
    this.practice = new Practice(surroundings, level, pack);
    this.play = new LivePlay(this.practice, true);
    this.show();
  }

  tick(): void {
    if (this.play.isPaused.peek()) return;
    this.isRewinding.value = controls.isHeld('rewind') && this.practice.rewind(REWIND.ticksATick);
    if (this.isRewinding.value) this.showRewound();
    else this.play.tick();
  }

  private showRewound(): void {
    this.play.hold();
    this.show();
    if (this.rewoundTicks++ % REWIND.soundTicks === 0) playSound('rewind');
  }

  acceptHelp(): void {
    this.practice.isAssisted = true;
    this.show();
  }

  tryAgain(): void {
    this.practice.tryAgain();
    this.play.hold();
    this.play.resume();
    this.show();
  }

  private show(): void {
    const { tries, isAssisted, ghost } = this.practice;
    this.tries.value = tries;
    this.isAssisted.value = isAssisted;
    this.play.gui.ghost = ghost?.game;
  }
}
