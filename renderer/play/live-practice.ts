import { batch, signal } from '@preact/signals';
import type { NumberedLevel } from '../../app/game/campaign.ts';
import type { Pack } from '../../app/game/pack.ts';
import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import type { PracticeMode } from '../../app/play/play-mode.ts';
import { Practice } from '../../app/play/practice.ts';
import { type Tip, Tutor } from '../../app/play/tips.ts';
import type { FriendResult } from '../../app/profile/documents.ts';
import type { TextId } from '../../app/text/catalogue.ts';
import { playSound } from '../audio/sounds.ts';
import { profile } from '../host/profile.ts';
import { controls } from '../input/controls.ts';
import { HeldRepeat } from '../input/held-repeat.ts';
import type { HelpTerms } from './live-help.ts';
import { LivePlay } from './live-play.ts';
import { type TryState, tryStateOf } from './practice-input.ts';
import { surroundings } from './surroundings.ts';

const REWIND = { ticksATick: 2, soundTicks: 14 };
/** Redo sounds like undo, this much higher. */
const REDO_PITCH = 1.5;
/** A crash loses at most this much of a puzzle. It goes to the disk once he has done nothing for as long. */
const KEEP_TICKS = 2 * TICKS_PER_SECOND;

/** Practice in the window: its keys, sounds and signals. */
export class LivePractice {
  readonly practice: Practice;
  readonly play: LivePlay;
  readonly tries = signal(1);
  readonly seed = signal(1);
  readonly isHelped = signal(false);
  readonly isRewinding = signal(false);
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  readonly changeCount = signal(0);
  readonly tip = signal<Tip | undefined>(undefined);
  /** What a jump in the history has done, where the board alone does not tell. It stays until he plays on. */
  readonly notice = signal<TextId | undefined>(undefined);
  readonly terms: HelpTerms = { ask: async () => true, charge: () => this.noteHint() };
  private readonly isStepping = signal(false);
  private readonly repeat = new HeldRepeat<'undo' | 'redo'>(controls);
  private readonly tutor: Tutor | undefined;
  private rewoundTicks = 0;
  private shownTicks = 0;
  private keptRevision = 0;

  /** `pack` is undefined in the editor's test play, which keeps no records. */
  constructor(level: NumberedLevel, pack?: () => Pack, mode?: PracticeMode, rival?: FriendResult) {
    this.practice = new Practice(surroundings, level, pack, mode, rival);
    this.play = new LivePlay(this.practice);
    this.tutor = this.play.isPuzzle && pack ? new Tutor(profile, this.practice.history) : undefined;
    if (this.practice.recorder.ticks > 0) {
      this.play.stuckDetector.checkAfresh();
      this.notice.value = 'history.resumed';
    }
    this.show();
  }

  get state(): TryState {
    return tryStateOf(this.play.phase.value, this.play.recorder.game.outcome === 'won', this.isStepping.value);
  }

  tick(): void {
    if (this.play.isPaused.peek()) return;
    const repeated = this.repeat.tick();
    if (repeated) this.repeatOrStop(repeated);
    this.isRewinding.value = controls.isHeld('rewind') && this.practice.rewind(REWIND.ticksATick);
    if (!this.isRewinding.value) this.play.tick();
    else this.hold(this.rewoundTicks++ % REWIND.soundTicks === 0 ? 'rewind' : undefined);
    if (this.play.phase.peek() === 'playing') {
      this.notice.value = undefined;
      this.isStepping.value = false;
    }
    if (this.play.help.hint.peek()) this.tutor?.noteUsed('hint');
    if (this.play.puzzleControls?.pointer.caption.peek()?.lit?.length) this.tutor?.noteUsed('point');
    this.tutor?.tick();
    if (++this.shownTicks % KEEP_TICKS === 0) this.keepNowAndThen();
    this.show();
  }

  /** A fresh press of Undo or Redo, which repeats for as long as it is held. */
  press(action: 'undo' | 'redo'): void {
    this.repeat.start(action);
    this[action]();
  }

  /** After a hint that says where the win was lost, it goes back there. */
  undo(): void {
    const { practice } = this;
    const hint = this.play.help.hint.value;
    const backTick = hint?.kind === 'loss' ? hint.backTick : null;
    const isRestart = backTick === null && practice.history.nextUndo === 'restart';
    if (backTick === null ? practice.undo() : practice.goBackTo(backTick)) {
      this.showJump('undo', isRestart ? 'history.restart-undone' : undefined);
    }
    this.play.resume();
  }

  redo(): void {
    if (this.practice.redo()) this.showJump('redo');
    this.play.resume();
  }

  stepOnce(): void {
    this.isStepping.value = true;
    this.practice.isHelped = true;
    this.show();
    this.play.stepOnce();
  }

  stopStepping(): void {
    this.isStepping.value = false;
    this.play.go();
  }

  tryAgain(seed?: number): void {
    this.practice.tryAgain(seed);
    this.isStepping.value = false;
    if (this.play.isPuzzle) this.showJump('restart');
    else this.hold();
  }

  /** A held key never crosses a restart, which would carry him unawares into another attempt. */
  private repeatOrStop(action: 'undo' | 'redo'): void {
    const { nextUndo, nextRedo } = this.practice.history;
    const step = action === 'undo' ? nextUndo : nextRedo;
    if (step && step !== 'restart') this[action]();
    else this.repeat.stop();
    if (step === 'restart') this.notice.value = action === 'undo' ? 'history.undo-restart' : 'history.redo-restart';
  }

  private keepNowAndThen(): void {
    const { revision } = this.practice.history;
    this.practice.keep(revision === this.keptRevision ? 'save' : 'checkpoint');
    this.keptRevision = revision;
  }

  private noteHint(): void {
    this.practice.noteHint();
    this.show();
  }

  private showJump(kind: 'undo' | 'redo' | 'restart', notice?: TextId): void {
    playSound(kind === 'restart' ? 'respawn' : 'undo', kind === 'redo' ? REDO_PITCH : 1);
    this.tutor?.noteUsed(kind);
    this.play.gui.showArrival();
    this.hold();
    this.notice.value = notice;
  }

  private hold(sound?: string): void {
    if (sound) playSound(sound);
    this.notice.value = undefined;
    this.play.hold();
    this.show();
  }

  private show(): void {
    const { tries, isHelped, ghost, recorder, history } = this.practice;
    batch(() => {
      this.tries.value = tries;
      this.seed.value = recorder.leg.seed;
      this.isHelped.value = isHelped;
      this.canUndo.value = history.nextUndo !== undefined;
      this.canRedo.value = history.nextRedo !== undefined;
      this.changeCount.value = history.changeCount;
      this.tip.value = this.tutor?.tip;
    });
    this.play.gui.ghost = ghost?.game;
  }
}
