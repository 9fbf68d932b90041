import { signal } from '@preact/signals';
import type { Command } from '../../app/game/command.ts';
import type { GameEvent } from '../../app/game/events.ts';
import type { Recorder } from '../../app/game/replay/recorder.ts';
import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import type { Aids } from '../../app/play/aids.ts';
import type { Plan } from '../../app/play/clicks/planner.ts';
import type { PlayMode } from '../../app/play/play-mode.ts';
import { GuiController } from '../board/gui-controller.ts';
import { aids } from '../host/preferences.ts';
import { controls } from '../input/controls.ts';
import { Steering } from '../input/steering.ts';
import { type HelpTerms, LiveHelp } from './live-help.ts';
import { PuzzleControls } from './puzzle-controls.ts';
import { StuckDetector } from './stuck-detector.ts';

/**
 * The rules run only while `playing`. `ready` and `held` wait for a key: at the start, and after a hint or a rewind.
 * `dying` and `cheering` show what just happened, and `ended` waits for whoever owns this play to say what is next.
 */
export type PlayPhase = 'ready' | 'held' | 'playing' | 'dying' | 'cheering' | 'ended';

export type WinEvent = Extract<GameEvent, { type: 'level-won' }>;

const SHOW_TICKS = { dying: 60, cheering: 70 };
/** The game pauses after this long with no input. It would otherwise lose its lives, and record hours of nothing. */
const AWAY_TICKS = 180 * TICKS_PER_SECOND;

/** By then the level has been drawn, and he is still looking at it. */
const PREPARE_AFTER_MS = 150;

/** An adventure or a practice: it records each tick, and knows what a win is worth. */
interface Playing {
  readonly mode: PlayMode;
  readonly recorder: Recorder;
  step(command: Command, aids: Aids): void;
  /** Restarts the level on another seed if this one cannot be won. True if it did. */
  ensureWinnableSeed(): Promise<boolean>;
}

/** One level in live play: steering, and the pauses at its start, a death, a win or a hint. */
export class LivePlay {
  readonly gui: GuiController;
  readonly help: LiveHelp;
  readonly stuckDetector: StuckDetector;
  readonly phase = signal<PlayPhase>('ready');
  readonly isPaused = signal(false);
  /** True if he had started on a seed that could not be won, and has been put back at the start with another. */
  readonly isReseeded = signal(false);
  /** Set once the door is reached. */
  readonly win = signal<WinEvent | undefined>(undefined);
  readonly recorder: Recorder;
  /** Only a puzzle has them. */
  readonly puzzleControls: PuzzleControls | undefined;

  private readonly steering = new Steering(controls);
  private events: readonly GameEvent[] = [];
  private showTicksLeft = 0;
  private idleTicks = 0;
  private isGivingUp = false;

  constructor(private readonly playing: Playing) {
    this.recorder = playing.recorder;
    const { game } = this.recorder;
    this.gui = new GuiController(this.recorder, {
      isScored: this.mode === 'three-lives' || !this.recorder.leg.level.rules,
    });
    this.help = new LiveHelp(this.recorder, this.gui);
    this.stuckDetector = new StuckDetector(game);
    this.puzzleControls = this.isPuzzle ? new PuzzleControls(this) : undefined;
    game.subscribe({
      update: (_, events) => {
        this.events = events;
        this.win.value = events.find((event) => event.type === 'level-won');
      },
    });
    this.phase.value = 'ended';
    this.beginLevel();
  }

  /** It never changes: another way to play the level gets a `LivePlay` of its own. */
  get mode(): PlayMode {
    return this.playing.mode;
  }

  get isPuzzle(): boolean {
    return this.mode === 'puzzle';
  }

  get isWaiting(): boolean {
    return this.phase.value === 'ready' || this.phase.value === 'held';
  }

  /** How many times faster than usual the game is to run. Only a puzzle hurries, and only while Ricky is in play. */
  get hurry(): number {
    return this.phase.peek() === 'playing' ? (this.puzzleControls?.pilot.speed ?? 1) : 1;
  }

  /** Waits for a key at the start of a level. It does nothing more if the game has no level to go on with. */
  beginLevel(): void {
    this.win.value = undefined;
    if (!this.recorder.canGoOn) return;
    this.phase.value = 'ready';
    setTimeout(() => this.isWaiting && this.stuckDetector.prepare(this.mode === 'three-lives'), PREPARE_AFTER_MS);
    void this.playing.ensureWinnableSeed().then((isReseeded) => {
      if (!isReseeded || this.phase.value === 'ready') return;
      this.hold();
      this.isReseeded.value = true;
    });
  }

  go(): void {
    if (!this.isWaiting) return;
    this.help.goOn();
    this.isReseeded.value = false;
    this.phase.value = 'playing';
  }

  /** Sets him off on the plan of a click. */
  follow(plan: Plan): void {
    this.puzzleControls?.pilot.follow(plan);
    this.go();
  }

  /** Stops time until the next move, and leaves all else as it is. */
  standStill(): void {
    this.puzzleControls?.pilot.stop();
    if (this.phase.value === 'playing') this.phase.value = 'held';
  }

  pause(): void {
    // A plan relies on the assists, which can be changed from the pause menu.
    this.puzzleControls?.pilot.stop();
    if (this.phase.value !== 'ended') this.isPaused.value = true;
  }

  resume(): void {
    this.steering.forgetTaps();
    this.puzzleControls?.pilot.forgetTaps();
    this.idleTicks = 0;
    this.isPaused.value = false;
  }

  giveUp(): void {
    if (this.phase.value === 'held') this.go();
    this.isGivingUp = this.phase.value === 'playing';
  }

  /** Waits for a key. Call it after the game has gone back to an earlier moment. */
  hold(): void {
    this.help.show(null);
    this.stuckDetector.checkAfresh();
    this.steering.forgetTaps();
    this.puzzleControls?.pilot.reset();
    this.phase.value = 'held';
  }

  /** Plays one tick with the keys that are down, and waits for a key again. */
  stepOnce(): void {
    if (this.phase.value !== 'playing' && !this.isWaiting) return;
    this.help.goOn();
    this.phase.value = 'held';
    this.puzzleControls?.pilot.reset();
    this.step(this.steering.nextCommand(this.recorder.game));
  }

  /** Holds the game, and gives the next step of help. */
  async askForHint(terms: HelpTerms): Promise<void> {
    const { help } = this;
    const canHelp = (): boolean =>
      (this.phase.value === 'playing' || this.isWaiting) && help.hint.value?.kind !== 'thinking';
    if (!canHelp() || !(help.isNextFree || (await terms.ask())) || !canHelp()) return;
    this.resume();
    this.phase.value = 'held';
    if (help.isNextFree) help.showWords();
    else await help.askSolver(terms);
  }

  tick(): void {
    if (this.isPaused.peek()) return;
    const phase = this.phase.peek();
    if (phase === 'playing') this.playOn();
    else if (!this.isWaiting) this.steering.forgetTaps();
    if ((phase === 'dying' || phase === 'cheering') && --this.showTicksLeft === 0) {
      const goesOn = phase === 'dying' && this.mode === 'three-lives' && this.recorder.canGoOn;
      this.phase.value = goesOn ? 'playing' : 'ended';
    }
  }

  /** Somebody who sits still before a puzzle is thinking, so time stops with no menu over the board. */
  private noteAway(): void {
    this.idleTicks = 0;
    if (this.isPuzzle) this.phase.value = 'held';
    else this.pause();
  }

  private playOn(): void {
    const pilot = this.puzzleControls?.pilot;
    const steered = pilot ? pilot.nextCommand() : this.steering.nextCommand(this.recorder.game);
    const command = this.isGivingUp ? 'give-up' : steered;
    this.isGivingUp = false;
    this.steering.forgetTaps();
    if (command) this.step(command);
    else this.phase.value = 'held';
  }

  private step(command: Command): void {
    const { game } = this.recorder;
    this.playing.step(command, aids.peek());

    this.stuckDetector.check();
    this.help.follow(this.events);
    this.idleTicks = command === 'none' ? this.idleTicks + 1 : 0;
    if (this.idleTicks >= AWAY_TICKS) this.noteAway();

    if (game.outcome === 'playing') {
      if (this.recorder.isFull) this.phase.value = 'ended';
      return;
    }
    const phase = game.outcome === 'won' ? 'cheering' : 'dying';
    this.phase.value = phase;
    this.showTicksLeft = SHOW_TICKS[phase];
  }
}
