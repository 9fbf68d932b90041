import { signal } from '@preact/signals';
import type { Command } from '../../app/game/command.ts';
import type { GameEvent } from '../../app/game/control/events.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import type { Recorder } from '../../app/game/replay/recorder.ts';
import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { type Trail, trailOf } from '../../app/picture/trail.ts';
import { DeadEnds } from '../../app/solver/dead-ends.ts';
import { playSound } from '../audio/sounds.ts';
import { GameSounds } from '../board/game-sounds.ts';
import { GuiController } from '../board/gui-controller.ts';
import { gameSpeed } from '../host/preferences.ts';
import { controls } from '../input/controls.ts';
import { Steering } from '../input/steering.ts';
import { askSolver } from '../workers/solver.ts';

/**
 * The rules run only while `playing`. `ready` and `held` wait for a key: at the start, and after a hint or a rewind.
 * `dying` and `cheering` show what just happened, and `ended` waits for whoever owns this play to say what is next.
 */
export type Phase = 'ready' | 'held' | 'playing' | 'dying' | 'cheering' | 'ended';

export type Win = Extract<GameEvent, { type: 'level-won' }>;

const SHOW_TICKS = { dying: 60, cheering: 70 };
const HINT_TICKS = 5 * TICKS_PER_SECOND;
/** A game left running would otherwise lose its lives, and record hours of nothing. */
const AWAY_TICKS = 180 * TICKS_PER_SECOND;

/** An adventure or a practice: it records each tick, and knows what a win is worth. */
interface Playing {
  readonly recorder: Recorder;
  step(command: Command, isSlowed: boolean): void;
}

/** One level under the player's hands: steering, the pauses around a death or a win, and the solver's help. */
export class LivePlay {
  readonly gui: GuiController;
  readonly phase = signal<Phase>('ready');
  readonly isPaused = signal(false);
  readonly isStuck = signal(false);
  readonly hint = signal<Trail | 'thinking' | 'no-route' | null>(null);
  /** Set once the door is reached. */
  readonly win = signal<Win | undefined>(undefined);
  readonly recorder: Recorder;

  private readonly steering = new Steering(controls);
  private deadEnds: DeadEnds;
  private showTicksLeft = 0;
  private hintTicksLeft = 0;
  private idleTicks = 0;
  private isGivingUp = false;
  private thinking: AbortController | undefined;

  constructor(
    private readonly playing: Playing,
    /** In Practice a try is over at the first lost life. */
    private readonly endsAtDeath: boolean,
  ) {
    this.recorder = playing.recorder;
    const { game } = this.recorder;
    this.gui = new GuiController(this.recorder);
    this.deadEnds = new DeadEnds(game.stage.level);
    game.subscribe(new GameSounds());
    if (!this.recorder.canGoOn) this.phase.value = 'ended';
    game.subscribe({
      update: (_, events) => {
        this.win.value = events.find((event) => event.type === 'level-won');
      },
    });
  }

  get isWaiting(): boolean {
    return this.phase.value === 'ready' || this.phase.value === 'held';
  }

  /** After a win has been seen: waits for a key if the game has moved on to another level. */
  beginLevel(): void {
    this.win.value = undefined;
    if (!this.recorder.canGoOn) return;
    this.deadEnds = new DeadEnds(this.recorder.game.stage.level);
    this.phase.value = 'ready';
  }

  go(): void {
    if (!this.isWaiting) return;
    this.thinking?.abort();
    if (typeof this.hint.value === 'string') this.showHint(null);
    this.phase.value = 'playing';
  }

  pause(): void {
    if (this.phase.value !== 'ended') this.isPaused.value = true;
  }

  resume(): void {
    this.steering.forgetTaps();
    this.idleTicks = 0;
    this.isPaused.value = false;
  }

  giveUp(): void {
    if (this.phase.value === 'held') this.go();
    this.isGivingUp = this.phase.value === 'playing';
  }

  /** After the game has gone back to an earlier moment: waits there for a key. */
  hold(): void {
    this.thinking?.abort();
    this.showHint(null);
    this.isStuck.value = this.isInDeadEnd();
    this.phase.value = 'held';
  }

  /** Holds the game, and draws the next seconds of a safe route. */
  async askForHint(): Promise<void> {
    const { game } = this.recorder;
    if ((this.phase.value !== 'playing' && !this.isWaiting) || this.hint.value === 'thinking') return;
    this.phase.value = 'held';
    this.showHint('thinking');
    this.thinking = new AbortController();
    const [{ level, seed }, now] = [game.stage, game.snapshot()];
    const moves = await askSolver('humanRoute', [level, seed, now], this.thinking.signal);

    const scout = GameController.forLevel(level, seed);
    scout.restore({ ...now, levelIndex: 0 });
    this.showHint(moves ? trailOf(scout, moves, HINT_TICKS) : 'no-route');
    playSound(moves ? 'hint' : 'stuck');
  }

  tick(): void {
    if (this.isPaused.peek()) return;
    const phase = this.phase.peek();
    if (phase === 'playing') this.step();
    else if (!this.isWaiting) this.steering.forgetTaps();
    if ((phase === 'dying' || phase === 'cheering') && --this.showTicksLeft === 0) {
      const goesOn = phase === 'dying' && !this.endsAtDeath && this.recorder.canGoOn;
      this.phase.value = goesOn ? 'playing' : 'ended';
    }
  }

  private step(): void {
    const { game } = this.recorder;
    const command = this.isGivingUp ? 'give-up' : this.steering.nextCommand(game);
    this.isGivingUp = false;
    this.playing.step(command, gameSpeed.peek() < 1);

    const isStuck = game.outcome === 'playing' && this.isInDeadEnd();
    if (isStuck && !this.isStuck.peek()) playSound('stuck');
    this.isStuck.value = isStuck;
    if (--this.hintTicksLeft === 0 || game.outcome !== 'playing') this.showHint(null);
    this.idleTicks = command === 'none' ? this.idleTicks + 1 : 0;
    if (this.idleTicks >= AWAY_TICKS) this.pause();

    if (game.outcome === 'playing') {
      if (this.recorder.isFull) this.phase.value = 'ended';
      return;
    }
    const phase = game.outcome === 'won' ? 'cheering' : 'dying';
    this.phase.value = phase;
    this.showTicksLeft = SHOW_TICKS[phase];
  }

  private isInDeadEnd(): boolean {
    const { hero, pickups } = this.recorder.game.stage;
    return this.deadEnds.isStuck(
      hero,
      pickups.some(({ taken }) => !taken),
    );
  }

  private showHint(hint: LivePlay['hint']['value']): void {
    this.hint.value = hint;
    this.gui.marks = typeof hint === 'object' && hint ? hint.dots : [];
    this.hintTicksLeft = HINT_TICKS + TICKS_PER_SECOND;
  }
}
