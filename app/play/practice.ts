import type { NumberedLevel } from '../game/campaign.ts';
import type { Command } from '../game/command.ts';
import type { GameSnapshot } from '../game/control/game-controller.ts';
import { commandsOf } from '../game/formats/moves.ts';
import { storedReplay } from '../game/formats/replay-text.ts';
import type { Pack } from '../game/pack.ts';
import { Playback } from '../game/replay/playback.ts';
import { Recorder } from '../game/replay/recorder.ts';
import { gameFor } from '../game/replay/replay.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import { type Aids, UNAIDED } from './aids.ts';
import { type PracticeMode, usualModeOf } from './play-mode.ts';
import { bestOn, type Surroundings } from './records.ts';
import { reseedIfLost } from './reseeding.ts';
import { changesIn } from './retrace.ts';
import { TimePlayed } from './time-played.ts';
import { type News, NO_NEWS, settleWin } from './wins.ts';

/** Going back replays the try from its start. This many ticks of snapshots are kept, so that a held rewind is cheap. */
const KEPT_TICKS = 10 * TICKS_PER_SECOND;

/** One level, as often as the player likes, with undo, rewind and a ghost of their best time. */
export class Practice {
  readonly recorder: Recorder;
  readonly timePlayed: TimePlayed;
  tries = 1;
  /** Whether this try has had the solver's help, a rewind, an undo or a single step. */
  isHelped = false;
  news: News = NO_NEWS;
  ghost: Playback | undefined;

  private start: GameSnapshot;
  /** A snapshot of each recent tick, kept only while he is going back. */
  private recent: GameSnapshot[] = [];
  private isSlowed = false;

  constructor(
    private readonly surroundings: Surroundings,
    readonly level: NumberedLevel,
    /** Undefined in the editor's test play, which keeps no records. */
    private readonly pack?: () => Pack,
    readonly mode: PracticeMode = usualModeOf(level.level),
  ) {
    this.timePlayed = new TimePlayed(surroundings.profile);
    const seed = this.bestReplay()?.leg.seed ?? surroundings.drawSeed();
    this.recorder = new Recorder([level], 1, () => seed);
    this.start = this.recorder.game.snapshot();
    this.summonGhost();
  }

  /** Restarts the level on another seed if this one cannot be won. True if it did. */
  async ensureWinnableSeed(): Promise<boolean> {
    const start = await reseedIfLost(this.recorder, this.surroundings);
    if (start) this.beginAt(start);
    return start !== undefined;
  }

  step(command: Command, { isSlowed, assists }: Aids = UNAIDED): void {
    const { recorder } = this;
    // Practice has unlimited tries already, so the endless lives assist is left out.
    if (
      !recorder.step(
        command,
        assists.filter((assist) => assist !== 'endless-lives'),
      )
    )
      return;
    this.recent.length = 0;
    this.ghost?.step();
    this.isSlowed ||= isSlowed;
    this.timePlayed.tick();
    if (recorder.game.outcome !== 'won' || !this.pack) return;
    this.timePlayed.save();
    const isClean = !this.isHelped && !recorder.hasLostLife;
    const how = { isClean, isSlowed: this.isSlowed, isFirstTry: this.tries === 1, unhurtLevels: 0 };
    this.news = settleWin(this.surroundings, this.pack(), recorder, how);
  }

  /** `rewind`, `undo` and `goBackTo` return false if there is nothing to go back to. */
  rewind(ticks: number): boolean {
    return this.goBackTo(Math.max(this.recorder.game.stage.ticks - ticks, 0));
  }

  /** Goes to just before his last change or, if he has made none, to the start. */
  undo(): boolean {
    return this.goBackTo(changesIn(this.recorder.leg).at(-1)?.beforeTick ?? 0);
  }

  goBackTo(tick: number): boolean {
    const { outcome, stage } = this.recorder.game;
    if (outcome === 'won' || tick >= stage.ticks) return false;
    if (tick < (this.recent[0]?.ticks ?? stage.ticks)) this.recent = this.momentsUpTo(tick);
    this.recent.length = tick - (this.recent[0] as GameSnapshot).ticks + 1;
    this.recorder.rewindTo(this.recent.at(-1) as GameSnapshot);
    this.ghost?.seek(tick);
    this.isHelped = true;
    return true;
  }

  /** A clean try, on another seed if one is named. */
  tryAgain(seed = this.start.seed): void {
    if (this.recorder.game.stage.ticks > 0 || this.isHelped) this.tries++;
    this.beginAt({ ...this.start, seed });
  }

  private beginAt(start: GameSnapshot): void {
    this.start = start;
    this.recorder.rewindTo(start);
    this.recent = [];
    this.isHelped = false;
    this.isSlowed = false;
    this.news = NO_NEWS;
    this.summonGhost();
  }

  private momentsUpTo(tick: number): GameSnapshot[] {
    const { leg } = this.recorder;
    const scout = gameFor({ lives: 1, legs: [leg] });
    const moments: GameSnapshot[] = [];
    for (const command of commandsOf(leg.moves)) {
      if (scout.stage.ticks >= tick - KEPT_TICKS) moments.push(scout.snapshot());
      if (scout.stage.ticks === tick) break;
      scout.step(command);
    }
    return moments;
  }

  private bestReplay(): Playback | undefined {
    const replay = storedReplay(bestOn(this.surroundings.profile, this.level.level)?.replay);
    return replay && new Playback(replay);
  }

  /** The ghost is shown only on the seed of its own run, unless the level has nothing random in it. */
  private summonGhost(): void {
    const best = this.bestReplay();
    this.ghost = best?.leg.seed === this.start.seed || !this.recorder.game.stage.hasChance ? best : undefined;
  }
}
