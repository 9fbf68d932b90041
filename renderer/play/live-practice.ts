import { signal } from '@preact/signals';
import type { NumberedLevel } from '../../app/game/campaign.ts';
import type { Pack } from '../../app/game/pack.ts';
import { Practice } from '../../app/play/practice.ts';
import { playSound } from '../audio/sounds.ts';
import { controls } from '../input/controls.ts';
import type { HelpTerms } from './live-help.ts';
import { LivePlay } from './live-play.ts';
import { type Mode, modeOf } from './practice-input.ts';
import { surroundings } from './surroundings.ts';

const REWIND = { ticksATick: 2, soundTicks: 14 };

/** Practice in the window: its keys, sounds and signals. */
export class LivePractice {
  readonly practice: Practice;
  readonly play: LivePlay;
  readonly tries = signal(1);
  readonly seed = signal(1);
  readonly isHelped = signal(false);
  readonly isRewinding = signal(false);
  readonly terms: HelpTerms = { ask: async () => true, charge: () => this.noteHelp() };
  private readonly isStepping = signal(false);
  private rewoundTicks = 0;

  /** `pack` is undefined in the editor's test play, which keeps no records. */
  constructor(level: NumberedLevel, pack?: () => Pack) {
    this.practice = new Practice(surroundings, level, pack);
    this.play = new LivePlay(this.practice);
    this.show();
  }

  get mode(): Mode {
    return modeOf(this.play.phase.value, this.play.recorder.game.outcome === 'won', this.isStepping.value);
  }

  tick(): void {
    if (this.play.isPaused.peek()) return;
    this.isRewinding.value = controls.isHeld('rewind') && this.practice.rewind(REWIND.ticksATick);
    if (!this.isRewinding.value) this.play.tick();
    else if (this.rewoundTicks++ % REWIND.soundTicks === 0) this.holdWith('rewind');
    else this.holdWith();
    this.show();
  }

  /** After a hint that says where the win was lost, it goes back there. */
  undo(): void {
    const hint = this.play.help.hint.value;
    const backTick = hint?.kind === 'loss' ? hint.backTick : null;
    if (backTick === null ? this.practice.undo() : this.practice.goBackTo(backTick)) this.holdWith('undo');
    this.play.resume();
  }

  stepOnce(): void {
    this.isStepping.value = true;
    this.noteHelp();
    this.play.stepOnce();
  }

  stopStepping(): void {
    this.isStepping.value = false;
    this.play.go();
  }

  tryAgain(seed?: number): void {
    this.practice.tryAgain(seed);
    this.isStepping.value = false;
    this.holdWith();
  }

  private noteHelp(): void {
    this.practice.isHelped = true;
    this.show();
  }

  private holdWith(sound?: string): void {
    if (sound) playSound(sound);
    this.play.hold();
    this.show();
  }

  private show(): void {
    const { tries, isHelped, ghost, recorder } = this.practice;
    this.tries.value = tries;
    this.seed.value = recorder.leg.seed;
    this.isHelped.value = isHelped;
    this.play.gui.ghost = ghost?.game;
  }
}
