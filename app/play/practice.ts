import type { NumberedLevel } from '../game/campaign.ts';
import type { Command } from '../game/command.ts';
import { storedReplay } from '../game/formats/replay-text.ts';
import type { Pack } from '../game/pack.ts';
import { Playback } from '../game/replay/playback.ts';
import type { Recorder } from '../game/replay/recorder.ts';
import type { FriendResult } from '../profile/documents.ts';
import { type Aids, UNAIDED } from './aids.ts';
import { replayOf } from './challenge.ts';
import { noteHint } from './daily-record.ts';
import { HalfDoneSlot } from './half-done.ts';
import { History } from './history.ts';
import { ideasIn } from './ideas-found.ts';
import { type PracticeMode, usualModeOf } from './play-mode.ts';
import { bestOn, type Surroundings } from './records.ts';
import { betterSeedFor } from './reseeding.ts';
import { TimePlayed } from './time-played.ts';
import { type News, NO_NEWS, settleWin } from './wins.ts';

/** One level by itself, as a puzzle or a time trial. It adds the player's records to a `History`. */
export class Practice {
  readonly history: History;
  readonly recorder: Recorder;
  tries = 1;
  /** Whether this try has had the solver's help, a rewind, an undo or a single step. Only a time trial minds. */
  isHelped = false;
  news: News = NO_NEWS;
  /** In a time trial: the run of the friend who has challenged him, or else his own best. */
  ghost: Playback | undefined;

  private readonly timePlayed: TimePlayed;
  private readonly slot: HalfDoneSlot | undefined;
  private isSlowed = false;
  /** The history's revision when it was last kept in each way. */
  private readonly keptAt = { save: 0, checkpoint: 0 };

  constructor(
    private readonly surroundings: Surroundings,
    readonly level: NumberedLevel,
    /** Undefined in the editor's test play, which keeps nothing. */
    private readonly pack?: () => Pack,
    readonly mode: PracticeMode = usualModeOf(level.level),
    /** The result that he has been challenged to beat, in this mode. */
    readonly rival?: FriendResult,
  ) {
    this.timePlayed = new TimePlayed(surroundings.profile);
    this.history = new History(level, rival?.seed ?? this.ghostReplay()?.leg.seed ?? surroundings.drawSeed());
    this.recorder = this.history.recorder;
    this.slot = pack && mode === 'puzzle' ? new HalfDoneSlot(surroundings.profile, level.level) : undefined;
    if (this.slot?.found) {
      this.history.restore(this.slot.found.history);
      this.isHelped = this.slot.found.isHelped;
    }
    this.noteKept();
    this.summonGhost();
  }

  get keepsRecords(): boolean {
    return this.pack !== undefined;
  }

  /** Restarts the level on another seed if this one cannot be won. True if it did. */
  async ensureWinnableSeed(): Promise<boolean> {
    const seed = await betterSeedFor(this.recorder, this.surroundings);
    if (seed !== undefined) this.beginWith(seed);
    return seed !== undefined;
  }

  step(command: Command, { isSlowed, assists }: Aids = UNAIDED): void {
    const { recorder, mode } = this;
    // Tries are unlimited already, so the endless lives assist is left out.
    const needed = assists.filter((assist) => assist !== 'endless-lives');
    if (!this.history.step(command, needed)) return;
    this.ghost?.step();
    this.isSlowed ||= isSlowed;
    this.timePlayed.tick();
    if (recorder.game.outcome !== 'won') return;
    if (!this.pack) {
      this.news = { ...NO_NEWS, ideas: [...ideasIn(recorder.leg).keys()] };
      return;
    }
    const isClean = !this.isHelped && !recorder.hasLostLife;
    const how = {
      mode,
      isClean,
      isSlowed: this.isSlowed,
      changeCount: this.history.changeCount,
      isFirstTry: this.tries === 1,
      unhurtLevels: 0,
    };
    this.news = settleWin(this.surroundings, this.pack(), recorder, how);
    this.leave();
  }

  /** Call it when he has had a hint from the solver, or been shown the way. */
  noteHint(): void {
    this.isHelped = true;
    if (this.keepsRecords) noteHint(this.surroundings.profile, this.level.level);
  }

  /** `undo`, `redo`, `rewind` and `goBackTo` return false if there is nowhere to go. */
  undo(): boolean {
    return this.jump(() => this.history.undo());
  }

  redo(): boolean {
    return this.jump(() => this.history.redo());
  }

  rewind(ticks: number): boolean {
    return this.jump(() => this.history.rewind(ticks));
  }

  goBackTo(ticks: number): boolean {
    return this.jump(() => this.history.goBackTo(ticks));
  }

  /** A clean try, on another seed if one is named. */
  tryAgain(seed = this.recorder.leg.seed): void {
    if (this.recorder.game.stage.ticks > 0 || this.isHelped) this.tries++;
    const isWon = this.recorder.game.outcome === 'won';
    this.beginWith(seed);
    // A puzzle that he has just solved is not half done until he sets out again.
    if (isWon) this.noteKept();
  }

  /** Stores a half-done puzzle, if it has changed. A `checkpoint` does not wait for the disk. */
  keep(how: 'save' | 'checkpoint'): void {
    const { history, keptAt } = this;
    if (!this.slot || keptAt[how] === history.revision) return;
    keptAt[how] = keptAt.checkpoint = history.revision;
    const saved = this.recorder.game.outcome === 'won' ? undefined : history.saved;
    this.slot.keep(saved && { history: saved, isHelped: this.isHelped || this.tries > 1 }, how);
  }

  /** Stores all that is not stored yet. He may still play on. */
  leave(): void {
    this.timePlayed.save();
    this.keep('save');
  }

  private noteKept(): void {
    this.keptAt.save = this.keptAt.checkpoint = this.history.revision;
  }

  private jump(go: () => boolean): boolean {
    // A time that has been set stands.
    if (this.mode === 'time-trial' && this.recorder.game.outcome === 'won') return false;
    const { seed } = this.recorder.leg;
    if (!go()) return false;
    if (this.recorder.leg.seed !== seed) this.summonGhost();
    this.ghost?.seek(this.recorder.game.stage.ticks);
    this.isHelped = true;
    this.news = NO_NEWS;
    return true;
  }

  private beginWith(seed: number): void {
    this.history.restart(seed);
    this.isHelped = false;
    this.isSlowed = false;
    this.news = NO_NEWS;
    this.summonGhost();
  }

  private ghostReplay(): Playback | undefined {
    if (this.mode !== 'time-trial') return undefined;
    if (this.rival) return new Playback(replayOf(this.level, this.rival));
    const replay = storedReplay(bestOn(this.surroundings.profile, this.level.level)?.replay);
    return replay && new Playback(replay);
  }

  /** The ghost is shown only on the seed of its own run, unless the level has nothing random in it. */
  private summonGhost(): void {
    const best = this.ghostReplay();
    this.ghost = best?.leg.seed === this.recorder.leg.seed || !this.recorder.game.stage.hasChance ? best : undefined;
  }
}
