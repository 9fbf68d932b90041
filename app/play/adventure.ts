import type { Command } from '../game/command.ts';
import { makeReplay, storedReplay } from '../game/formats/replay-text.ts';
import { levelIdOf } from '../game/level-id.ts';
import { type Pack, type PackLevel, playableLevels } from '../game/pack.ts';
import { mainLevels } from '../game/pack-paths.ts';
import { Recorder } from '../game/replay/recorder.ts';
import { SHOT_PERIOD_TICKS, STARTING_LIVES } from '../game/rules.ts';
import { isBetterRun } from '../profile/changes.ts';
import type { ResultMark, Splits, Unfinished } from '../profile/documents.ts';
import { rankOf, tableIn, type UnsignedScore } from '../profile/high-scores.ts';
import { type Kept, Slot } from '../profile/slot.ts';
import { type Aids, marksOf, UNAIDED } from './aids.ts';
import type { Surroundings } from './records.ts';
import { betterSeedFor } from './reseeding.ts';
import { leftoverRuns } from './saved-runs.ts';
import { courseOf, splitsOf, ticksBehind } from './splits.ts';
import { TimePlayed } from './time-played.ts';
import { type News, NO_NEWS, settleWin } from './wins.ts';

/** A crash loses at most this much play. The checkpoint falls between volleys, whose frames are busy already. */
const CHECKPOINT = { everyTicks: SHOT_PERIOD_TICKS, atTick: SHOT_PERIOD_TICKS / 2 };

/** `between` is after a win, with a level to go on to; `waiting` is the same while the pack is missing. */
export type RunState = 'playing' | 'between' | 'waiting' | 'victory' | 'defeat' | 'out-of-time';

type RunFacts = Pick<Unfinished['runs'], 'id' | 'assisted' | 'marks' | 'isLevelSlowed'> & {
  readonly skipped: string[];
};

/** A run through a pack with three lives. It is saved as its replay so far, and continued by playing that back. */
export class Adventure {
  readonly mode = 'three-lives';
  readonly packId: string;
  isHelped: boolean;
  /** What the last win earned, and how far behind his best run it left him. */
  news: News = NO_NEWS;
  ticksBehind: number | undefined;
  private readonly bestRun: Splits | undefined;
  private readonly timePlayed: TimePlayed;
  private unhurtLevels = 0;
  private readonly marks: Set<ResultMark>;
  private readonly slot: Slot<'runs'>;
  private isLevelSlowed: boolean;
  private isFinished = false;
  private lastSavedReplay: string | undefined;

  private constructor(
    private readonly surroundings: Surroundings,
    /** Returns the pack as it is now, since its files may change during the run. */
    readonly pack: () => Pack,
    readonly recorder: Recorder,
    private readonly facts: RunFacts,
    replaces: readonly Kept<'runs'>[],
  ) {
    this.packId = pack().id;
    this.isHelped = facts.assisted;
    this.marks = new Set(facts.marks);
    this.isLevelSlowed = facts.isLevelSlowed;
    this.slot = new Slot(surroundings.profile, 'runs', replaces);
    this.timePlayed = new TimePlayed(surroundings.profile);
    const best = surroundings.profile.read('logbook').splits[courseOf(this.packId, recorder.legs)];
    this.bestRun = best?.run === facts.id ? undefined : best;
    recorder.planNext(this.next);
  }

  /** `replaces` holds the saved runs that the player has agreed to give up. */
  static start(
    surroundings: Surroundings,
    pack: () => Pack,
    first: PackLevel,
    replaces: readonly Kept<'runs'>[] = [],
  ): Adventure {
    const { profile, drawSeed } = surroundings;
    const skipped = idsBefore(pack(), first.number);
    const facts = { id: profile.newId(), assisted: false, marks: [], isLevelSlowed: false, skipped };
    const recorder = new Recorder([first], STARTING_LIVES, drawSeed);
    const leftovers = leftoverRuns(profile, pack().id);
    const adventure = new Adventure(surroundings, pack, recorder, facts, [...replaces, ...leftovers]);
    adventure.noteEdits(first.number - 1);
    return adventure;
  }

  /** Undefined if the saved run has been damaged. Nothing is written until it is played or saved. */
  static resume(surroundings: Surroundings, pack: () => Pack, run: Kept<'runs'>): Adventure | undefined {
    const replay = storedReplay(run.replay);
    if (!replay) return undefined;
    // A replay keeps no hint, author or world, so a level that is still in the pack is taken from there.
    const inPack = new Map(playableLevels(pack()).map((entry) => [levelIdOf(entry.level), entry]));
    const levels = replay.legs.map((leg) => ({ ...(inPack.get(levelIdOf(leg.level)) ?? leg), number: leg.number }));
    const recorder = new Recorder(levels, replay.lives, surroundings.drawSeed, replay.legs);
    const skipped = run.skipped ?? idsBefore(pack(), replay.legs[0]?.number ?? 0);
    return new Adventure(surroundings, pack, recorder, { ...run, skipped }, [run]);
  }

  /** The next main level that this run has not won. After the last one it wraps round to the first. */
  get next(): PackLevel | undefined {
    const { levels, game, leg } = this.recorder;
    const done = [...this.facts.skipped, ...levels.slice(0, game.levelIndex + 1).map(({ level }) => levelIdOf(level))];
    // Ids are counted, since a pack may hold one grid twice.
    const counts = new Map<string, number>();
    for (const id of done) counts.set(id, (counts.get(id) ?? 0) + 1);
    const left = mainLevels(this.pack()).filter(({ level }) => {
      const count = counts.get(levelIdOf(level)) ?? 0;
      counts.set(levelIdOf(level), count - 1);
      return count <= 0;
    });
    return left.find(({ number }) => number > leg.number) ?? left[0];
  }

  get state(): RunState {
    const { game, isFull } = this.recorder;
    if (game.lives === 0) return 'defeat';
    if (game.outcome !== 'won') return isFull ? 'out-of-time' : 'playing';
    if (this.pack().problem || playableLevels(this.pack()).length === 0) return 'waiting';
    if (!this.next) return 'victory';
    return isFull ? 'out-of-time' : 'between';
  }

  get isOver(): boolean {
    return !['playing', 'between', 'waiting'].includes(this.state);
  }

  get result(): UnsignedScore {
    const { game, leg } = this.recorder;
    const [victory, replay] = [this.state === 'victory', makeReplay(this.recorder.toReplay())];
    return { run: this.facts.id, score: game.score, level: leg.number, victory, marks: [...this.marks], replay };
  }

  /** Where its score would stand in the pack's table, from 0, if it has earned a place. */
  get rank(): number | undefined {
    const table = tableIn(this.surroundings.profile, this.packId);
    return this.isHelped ? undefined : rankOf(table, this.recorder.game.score, this.facts.id);
  }

  /** Whether the level in play can still earn a best time and a medal. */
  get isLevelClean(): boolean {
    return !this.isHelped && !this.recorder.hasLostLife;
  }

  /** Whether it set out from the pack's first level. */
  get isWhole(): boolean {
    return this.facts.skipped.length === 0;
  }

  /** Restarts the level on another seed if this one cannot be won. True if it did. */
  async ensureWinnableSeed(): Promise<boolean> {
    const start = this.recorder.game.snapshot();
    const seed = await betterSeedFor(this.recorder, this.surroundings);
    if (seed !== undefined) this.recorder.goTo({ ...start, seed });
    return seed !== undefined;
  }

  step(command: Command, aids: Aids = UNAIDED): void {
    const { recorder } = this;
    if (!recorder.step(command, aids.assists)) return;
    for (const mark of marksOf(aids)) this.marks.add(mark);
    this.isLevelSlowed ||= aids.isSlowed;
    const { outcome, stage } = recorder.game;
    this.timePlayed.tick();
    if (outcome === 'won') this.noteWin();
    if (outcome !== 'playing' || recorder.isFull) void this.save();
    else if (stage.ticks % CHECKPOINT.everyTicks === CHECKPOINT.atTick) this.slot.checkpoint(this.saved());
  }

  /** Begins the next level, as the pack has it now. False if there is none to begin. */
  goOn(): boolean {
    if (this.state !== 'between') return false;
    const { recorder } = this;
    const from = recorder.leg.number;
    recorder.planNext(this.next);
    recorder.game.nextLevel();
    this.isLevelSlowed = false;
    recorder.planNext(this.next);
    this.noteEdits(from);
    void this.save();
    return true;
  }

  acceptHelp(): void {
    this.isHelped = true;
    void this.save();
  }

  /** True once it has been written. A run that another tab has replaced comes back only if it is played on here. */
  async save(): Promise<boolean> {
    this.timePlayed.save();
    const run = this.saved();
    if (this.slot.isTakenAway && run?.replay === this.lastSavedReplay) return false;
    this.lastSavedReplay = run?.replay;
    return this.slot.save(run);
  }

  /** Gives the run up for good. No later save brings it back. */
  async discard(): Promise<void> {
    this.isFinished = true;
    await this.save();
  }

  /** Ends a run that is over, signing its score if that makes the table. The run stays saved until the score is. */
  async finish(initials?: string): Promise<void> {
    const entry = initials && this.rank !== undefined ? { initials, ...this.result } : undefined;
    if (entry && !(await this.surroundings.profile.save({ to: 'high-scores', table: this.packId, entry }))) return;
    await this.discard();
  }

  private noteWin(): void {
    const { recorder, surroundings, isLevelClean: isClean, isLevelSlowed: isSlowed } = this;
    const isUnaided = !this.isHelped && !this.marks.has('slowed') && !this.marks.has('assisted');
    this.unhurtLevels = isClean && isUnaided ? this.unhurtLevels + 1 : 0;
    this.news = settleWin(surroundings, this.pack(), recorder, {
      mode: this.mode,
      isClean,
      isSlowed,
      isFirstTry: true,
      unhurtLevels: this.unhurtLevels,
    });

    const splits = splitsOf(this.facts.id, recorder.legs);
    const course = courseOf(this.packId, recorder.legs);
    this.ticksBehind = ticksBehind(splits, this.bestRun);
    if (isUnaided && isBetterRun(splits, surroundings.profile.read('logbook').splits[course])) {
      void surroundings.profile.save({ to: 'logbook', logbook: { splits: { [course]: splits } } });
    }
  }

  private saved(): Omit<Unfinished['runs'], 'order'> | null {
    if (this.isFinished) return null;
    const { id, skipped } = this.facts;
    const replay = makeReplay(this.recorder.toReplay());
    const { packId: owner, isHelped: assisted, isLevelSlowed } = this;
    return { owner, id, replay, assisted, marks: [...this.marks], isLevelSlowed, skipped };
  }

  /** A broken file in a shipped level's place is an edit too: it lets the run skip that level. */
  private noteEdits(afterNumber: number): void {
    const now = this.recorder.leg.number;
    const isPassed = (number: number | null): boolean =>
      number === now || (number !== null && number > afterNumber && number < now);
    if (this.pack().files.some(({ number, isEdited }) => isEdited && isPassed(number))) this.marks.add('edited');
  }
}

function idsBefore(pack: Pack, levelNumber: number): string[] {
  return mainLevels(pack).flatMap(({ number, level }) => (number < levelNumber ? levelIdOf(level) : []));
}
