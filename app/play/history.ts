import type { Assist } from '../game/assists.ts';
import type { NumberedLevel } from '../game/campaign.ts';
import type { Command } from '../game/command.ts';
import type { GameEvent } from '../game/events.ts';
import { isSameCell } from '../game/level.ts';
import { Recorder } from '../game/replay/recorder.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import type { SavedAttempt, SavedHistory } from '../profile/documents.ts';
import { Attempt } from './attempt.ts';
import { type Bookmark, Tracer } from './decisions.ts';
import { cellOf } from './retrace.ts';

/** When there are more restarts than this, the oldest is forgotten. */
const MOST_RESTARTS = 200;
/** A rewind skips a time in which he stood still for longer than this. */
const LONGEST_REWOUND_WAIT_TICKS = 5 * TICKS_PER_SECOND;

/** What an undo or a redo would do. `revive` takes back a death, or the step through the door. */
export type HistoryStep = 'decision' | 'restart' | 'revive' | 'walk';

/**
 * One level in play, with undo, redo, rewind and restarts that can be undone. It knows no screen and keeps no records.
 * The recorder always holds just the path that he has kept, so a win replays like any other.
 */
export class History {
  readonly recorder: Recorder;
  /** Goes up whenever there is something new to save. */
  revision = 0;

  private readonly tracer: Tracer;
  private readonly start: Bookmark;
  private now: Bookmark;
  private events: readonly GameEvent[] = [];
  /** The attempts that ended in a restart, oldest first. */
  private earlier: Attempt[] = [];
  /** What redo brings back: last, the attempt in play as far as he had taken it; before that, those that followed it. */
  private undone: Attempt[] = [];
  /** The tick at which he left the last of `undone`. Since then he has at most walked about. */
  private leftAtTicks = 0;

  constructor(level: NumberedLevel, seed: number) {
    this.recorder = new Recorder([level], 1, () => seed);
    this.recorder.game.subscribe({ update: (_, events) => (this.events = events) });
    this.tracer = new Tracer(level.level);
    this.start = Tracer.start(this.recorder.game.snapshot());
    this.now = this.start;
  }

  /** The changes on the path that he has kept, as a level's `changes` counts them. */
  get changeCount(): number {
    return this.now.trace.changeCount;
  }

  get nextUndo(): HistoryStep | undefined {
    if (this.now.snapshot.outcome !== 'playing') return 'revive';
    if (this.now.trace.undoTo) return 'decision';
    if (this.earlier.length > 0) return 'restart';
    return this.hasSetOut ? 'walk' : undefined;
  }

  get nextRedo(): HistoryStep | undefined {
    const ahead = this.undone.at(-1);
    if (ahead && ahead.end.snapshot.ticks > this.leftAtTicks) return 'decision';
    return this.undone.length > 1 ? 'restart' : undefined;
  }

  /** Undefined if there is nothing worth keeping. */
  get saved(): SavedHistory | undefined {
    if (!this.nextUndo && !this.nextRedo) return undefined;
    const savedOf = (attempts: readonly Attempt[]): SavedAttempt[] => attempts.map(({ saved }) => saved);
    const [earlier, undone] = [savedOf(this.earlier), savedOf(this.undone)];
    return { earlier, now: this.attempt().whileSafe().saved, undone, leftAtTicks: this.leftAtTicks };
  }

  restore({ earlier, now, undone, leftAtTicks }: SavedHistory): void {
    const attemptOf = (saved: SavedAttempt): Attempt => Attempt.restore(this.recorder.leg.level, saved, this.tracer);
    this.earlier = earlier.slice(-MOST_RESTARTS).map(attemptOf);
    this.undone = undone.map(attemptOf);
    const attempt = attemptOf(now);
    this.goTo(attempt.end, attempt);
    this.leftAtTicks = Math.min(leftAtTicks, attempt.end.snapshot.ticks);
  }

  /** False if no tick could be played. */
  step(command: Command, assists?: readonly Assist[]): boolean {
    if (!this.recorder.step(command, assists)) return false;
    const before = this.now;
    this.now = this.tracer.next(before, this.recorder.game, this.events);
    // Only a decision takes the place of what was undone. He may walk about and look, and still redo.
    if (this.now.trace.undoTo !== before.trace.undoTo) this.undone = [];
    const [was, is] = [before.snapshot, this.now.snapshot];
    if (is.hero.movingTicks !== was.hero.movingTicks || is.outcome !== 'playing') this.revision++;
    return true;
  }

  /** `undo`, `redo`, `rewind` and `goBackTo` return false if there is nowhere to go. */
  undo(): boolean {
    const step = this.nextUndo;
    if (step === 'revive') this.goBack(this.attempt().whileSafe().end);
    else if (step === 'restart') this.undoRestart();
    else if (step) this.goBack(this.now.trace.undoTo ?? this.attempt().momentAt(0));
    return step !== undefined;
  }

  /** Takes back the last undo. */
  redo(): boolean {
    const step = this.nextRedo;
    if (!step) return false;
    if (step === 'restart') this.earlier.push(this.undone.pop() as Attempt);
    const attempt = this.undone.at(-1) as Attempt;
    const afterTicks = step === 'restart' ? -1 : this.leftAtTicks;
    let stop = attempt.end;
    while (stop.trace.undoTo && stop.trace.undoTo.snapshot.ticks > afterTicks) stop = stop.trace.undoTo;
    this.goTo(stop, attempt);
    if (stop === attempt.end && this.undone.length === 1) this.undone = [];
    return true;
  }

  rewind(ticks: number): boolean {
    const { hero, ticks: nowTicks } = this.now.snapshot;
    let still = this.now;
    while (still.trace.keyframe?.snapshot.hero.movingTicks === hero.movingTicks) still = still.trace.keyframe;
    const isLongWait = nowTicks - still.snapshot.ticks > LONGEST_REWOUND_WAIT_TICKS;
    return this.goBackTo(isLongWait ? still.snapshot.ticks : Math.max(nowTicks - ticks, 0));
  }

  goBackTo(ticks: number): boolean {
    if (ticks >= this.now.snapshot.ticks) return false;
    this.goBack(this.attempt().momentAt(ticks));
    return true;
  }

  /** Goes to the start, on another seed if one is named. It is a step of its own, unless he had not set out. */
  restart(seed = this.now.snapshot.seed): void {
    const left = this.attempt().whileSafe();
    if (this.hasSetOut) this.earlier = [...this.earlier, left].slice(-MOST_RESTARTS);
    if (this.hasSetOut || seed !== this.now.snapshot.seed) this.undone = [];
    this.goTo(Tracer.start({ ...this.start.snapshot, seed }), left);
  }

  private get hasSetOut(): boolean {
    const { snapshot, trace } = this.now;
    return trace.undoTo !== undefined || !isSameCell(cellOf(snapshot), cellOf(this.start.snapshot));
  }

  private attempt(): Attempt {
    const { leg } = this.recorder;
    return new Attempt({ ...leg, moves: [...leg.moves] }, this.tracer, this.now);
  }

  private keepForRedo(): void {
    if (this.undone.length > 0) return;
    const attempt = this.attempt().whileSafe();
    this.undone = [attempt];
    this.leftAtTicks = attempt.end.snapshot.ticks;
  }

  private goBack(moment: Bookmark): void {
    this.keepForRedo();
    const leftAtTicks = Math.min(this.leftAtTicks, moment.snapshot.ticks);
    this.goTo(moment, { played: this.recorder.leg });
    this.leftAtTicks = leftAtTicks;
  }

  private undoRestart(): void {
    this.keepForRedo();
    const attempt = this.earlier.pop() as Attempt;
    this.undone.push(attempt);
    this.goTo(attempt.end, attempt);
  }

  private goTo(moment: Bookmark, { played }: Pick<Attempt, 'played'>): void {
    this.now = moment;
    this.leftAtTicks = moment.snapshot.ticks;
    this.revision++;
    this.recorder.goTo(moment.snapshot, played);
  }
}
