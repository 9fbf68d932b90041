import type { NumberedLevel } from '../game/campaign.ts';
import type { Command } from '../game/command.ts';
import type { GameSnapshot } from '../game/control/game-controller.ts';
import { storedReplay } from '../game/formats/replay-text.ts';
import type { Pack } from '../game/pack.ts';
import { Playback } from '../game/replay/playback.ts';
import { Recorder } from '../game/replay/recorder.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import { bestOn, recordWin, type Surroundings } from './records.ts';
import { followPack } from './unlocking.ts';

const MOST_REWOUND_TICKS = 120 * TICKS_PER_SECOND;

/** One level, as often as the player likes, with rewind and a ghost of their best time. */
export class Practice {
  readonly recorder: Recorder;
  tries = 1;
  /** Whether this try has had a hint or a rewind. */
  isAssisted = false;
  isNewBest = false;
  ghost: Playback | undefined;

  private readonly start: GameSnapshot;
  /** The moments before this one, oldest first. */
  private history: GameSnapshot[] = [];
  private isSlowed = false;

  constructor(
    private readonly surroundings: Surroundings,
    readonly level: NumberedLevel,
    /** The level's pack. One that is still being drawn has none, and keeps no records. */
    private readonly pack?: () => Pack,
  ) {
    this.summonGhost();
    // The ghost only makes sense among the barrels and pickups that it met.
    const seed = this.ghost?.leg.seed ?? surroundings.drawSeed();
    this.recorder = new Recorder([level], 1, () => seed);
    this.start = this.recorder.game.snapshot();
  }

  step(command: Command, isSlowed = false): void {
    const { recorder } = this;
    const before = recorder.game.snapshot();
    if (!recorder.step(command)) return;
    if (this.history.push(before) > 2 * MOST_REWOUND_TICKS) this.history = this.history.slice(-MOST_REWOUND_TICKS);
    this.ghost?.step();
    this.isSlowed ||= isSlowed;
    if (recorder.game.outcome !== 'won' || !this.pack) return;
    const manner = { isClean: !this.isAssisted && !recorder.hasLostLife, isSlowed: this.isSlowed };
    this.isNewBest = recordWin(this.surroundings, recorder.leg, manner);
    followPack(this.surroundings.profile, this.pack());
  }

  /** False if there is nothing to go back to. */
  rewind(ticks: number): boolean {
    const [earlier] = this.recorder.game.outcome === 'won' ? [] : this.history.splice(-ticks);
    if (!earlier) return false;
    this.recorder.rewindTo(earlier);
    this.ghost?.seek(earlier.ticks);
    this.isAssisted = true;
    return true;
  }

  tryAgain(): void {
    this.recorder.rewindTo(this.start);
    this.history = [];
    this.tries++;
    this.isAssisted = false;
    this.isSlowed = false;
    this.isNewBest = false;
    this.summonGhost();
  }

  private summonGhost(): void {
    const replay = storedReplay(bestOn(this.surroundings.profile, this.level.level)?.replay);
    this.ghost = replay && new Playback(replay);
  }
}
