import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { GameController } from '../../app/game/control/game-controller.ts';
import { makeReplay, storedReplay } from '../../app/game/formats/replay-text.ts';
import { levelsAfter, type Pack, playableLevels } from '../../app/game/pack.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import type { Replay } from '../../app/game/replay/replay.ts';
import { SHOT_PERIOD_TICKS, STARTING_LIVES } from '../../app/game/rules.ts';
import type { Mark, SavedRun } from '../../app/profile/documents.ts';
import { rankOf } from '../../app/profile/high-scores.ts';
import { playSound } from '../audio/sounds.ts';
import { gameSpeed } from '../host/preferences.ts';
import { checkpoint, save, stored, withEntry } from '../host/profile.ts';
import { HighScoreWindow, tableOf } from '../scores/high-score-window.ts';
import { LivePlay } from './live-play.ts';
import { offerBest, reach } from './progress.ts';
import { drawSeed } from './seeds.ts';

/** What a crash can cost. It falls between volleys, whose frames have enough to do. */
const CHECKPOINT = { everyTicks: SHOT_PERIOD_TICKS, atTick: SHOT_PERIOD_TICKS / 2 };

/** A run through a pack with three lives. All of it is its replay, which is what is saved and continued. */
export class Adventure {
  readonly play: Signal<LivePlay>;
  readonly highScoreWindow: HighScoreWindow<GameController>;
  readonly isAssisted: Signal<boolean>;
  private readonly packId: string;
  private readonly marks: Set<Mark>;
  private isFinished = false;

  private constructor(
    private readonly pack: ReadonlySignal<Pack>,
    recorder: Recorder,
    { assisted, marks }: Omit<SavedRun, 'replay'>,
  ) {
    this.packId = pack.value.id;
    this.isAssisted = signal(assisted);
    this.marks = new Set(marks);
    this.highScoreWindow = new HighScoreWindow(this.packId, (game) => ({
      score: game.score,
      level: this.recorder.leg.number,
      victory: game.lives > 0,
      marks: [...this.marks],
      replay: makeReplay(this.recorder.toReplay()),
    }));
    this.play = signal(this.playOn(recorder));
    this.highScoreWindow.update(recorder.game);
  }

  static start(pack: ReadonlySignal<Pack>, firstNumber: number): Adventure {
    const levels = playableLevels(pack.value).filter(({ number }) => number >= firstNumber);
    return new Adventure(pack, new Recorder(levels, STARTING_LIVES, drawSeed), { assisted: false, marks: [] });
  }

  /** Undefined if the saved run has been damaged. */
  static resume(pack: ReadonlySignal<Pack>, run: SavedRun): Adventure | undefined {
    const replay = storedReplay(run.replay);
    return replay && new Adventure(pack, carryOn(replay, pack.value), run);
  }

  /** How a saved run stands: under way, over with a score for the table, or over with nothing left to lose. */
  static standingOf(pack: Pack, run: SavedRun): 'under-way' | 'unsigned' | 'over' {
    const replay = storedReplay(run.replay);
    const game = replay && carryOn(replay, pack).game;
    if (!game?.isOver) return 'under-way';
    return run.assisted || rankOf(tableOf(pack.id), game.score) === undefined ? 'over' : 'unsigned';
  }

  private get recorder(): Recorder {
    return this.play.value.recorder;
  }

  tick(): void {
    const play = this.play.value;
    if (!play.tick()) return;
    if (gameSpeed.peek() < 1) this.marks.add('slowed');
    const { outcome, stage } = play.recorder.game;
    if (outcome === 'playing') {
      if (stage.ticks % CHECKPOINT.everyTicks === CHECKPOINT.atTick) checkpoint('runs', this.runsWithThis());
      return;
    }
    if (play.win) {
      const [next] = levelsAfter(playableLevels(this.pack.value), play.recorder.toReplay().legs);
      if (next) reach(this.packId, next.number);
      if (!this.isAssisted.value) offerBest(play.recorder.leg, [...this.marks]);
    }
    this.save();
  }

  /** The next level is read from the pack as it is now, so an edit made meanwhile counts. */
  nextLevel(): void {
    this.play.value = this.playOn(carryOn(this.recorder.toReplay(), this.pack.value));
    this.highScoreWindow.update(this.recorder.game);
    this.save();
  }

  acceptHelp(): void {
    this.isAssisted.value = true;
    this.save();
  }

  save(): void {
    void save('runs', this.runsWithThis());
  }

  /** A run stays saved until its score is in the table, so quitting at the initials loses nothing. */
  finish(): void {
    this.isFinished = true;
    this.save();
  }

  private runsWithThis(): { runs: Record<string, SavedRun> } {
    const run = {
      replay: makeReplay(this.recorder.toReplay()),
      assisted: this.isAssisted.value,
      marks: [...this.marks],
    };
    return { runs: withEntry(stored.runs.peek().runs, this.packId, this.isFinished ? undefined : run) };
  }

  private playOn(recorder: Recorder): LivePlay {
    const { game, leg } = recorder;
    // A broken file in a shipped level's place is an edit too: it lets the run skip that level.
    const from = recorder.levels[game.levelIndex - 1]?.number ?? leg.number - 1;
    const isEdited = this.pack.value.files.some(
      ({ number, isEdited }) => isEdited && number !== null && number > from && number <= leg.number,
    );
    if (isEdited && game.stage.ticks === 0) this.marks.add('edited');
    if (!game.isOver) playSound('level-start');
    reach(this.packId, leg.number);
    game.subscribe(this.highScoreWindow);
    return new LivePlay(recorder, false);
  }
}

function carryOn({ lives, legs }: Replay, pack: Pack): Recorder {
  const levels = playableLevels(pack);
  // A replay keeps no hint or author, so a level that has not changed is taken from the pack.
  const played = legs.map(
    (leg) =>
      levels.find(({ number, level }) => number === leg.number && level.grid.join() === leg.level.grid.join()) ?? leg,
  );
  const recorder = new Recorder([...played, ...levelsAfter(levels, legs)], lives, drawSeed, legs);
  recorder.game.nextLevel();
  return recorder;
}
