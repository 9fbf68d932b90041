import { signal } from '@preact/signals';
import type { NumberedLevel } from '../../app/game/campaign.ts';
import type { GameSnapshot } from '../../app/game/control/game-controller.ts';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import { Playback } from '../../app/game/replay/playback.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { playSound } from '../audio/sounds.ts';
import { gameSpeed } from '../host/preferences.ts';
import { controls } from '../input/controls.ts';
import { LivePlay } from './live-play.ts';
import { bestOn, offerBest } from './progress.ts';
import { drawSeed } from './seeds.ts';

const REWIND = { ticksATick: 2, mostTicks: 120 * TICKS_PER_SECOND, soundTicks: 14 };

/** One level, as often as the player likes, with rewind and a ghost of their best time. */
export class Practice {
  readonly play: LivePlay;
  readonly tries = signal(1);
  /** Whether this try has had a hint or a rewind. */
  readonly isAssisted = signal(false);
  readonly isRewinding = signal(false);
  isNewBest = false;

  private readonly start: GameSnapshot;
  /** The moments before this one, oldest first. */
  private history: GameSnapshot[] = [];
  private ghost: Playback | undefined;
  private isSlowed = false;
  private rewoundTicks = 0;

  constructor(
    readonly level: NumberedLevel,
    /** Not for a level that is still being drawn. */
    private readonly keepsBest: boolean,
    private readonly onWin: () => void = () => {},
  ) {
    // The ghost only makes sense among the barrels and pickups that it met.
    const seed = storedReplay(bestOn(level.level)?.replay)?.legs[0]?.seed ?? drawSeed();
    this.play = new LivePlay(new Recorder([level], 1, () => seed), true);
    this.start = this.play.recorder.game.snapshot();
    this.summonGhost();
  }

  tick(): void {
    const { play } = this;
    const { game } = play.recorder;
    if (play.isPaused.peek()) return;
    this.isRewinding.value = controls.isHeld('rewind') && game.outcome !== 'won' && this.rewind();
    if (this.isRewinding.value) return;

    const before = play.phase.peek() === 'playing' ? game.snapshot() : undefined;
    play.tick();
    if (!before) return;
    if (this.history.push(before) > 2 * REWIND.mostTicks) this.history = this.history.slice(-REWIND.mostTicks);
    this.ghost?.step();
    this.isSlowed ||= gameSpeed.peek() < 1;
    if (!play.win) return;
    const counts = this.keepsBest && !this.isAssisted.value;
    this.isNewBest = counts && offerBest(play.recorder.leg, this.isSlowed ? ['slowed'] : []);
    this.onWin();
  }

  tryAgain(): void {
    this.play.returnTo(this.start);
    this.play.resume();
    this.history = [];
    this.tries.value++;
    this.isAssisted.value = false;
    this.isSlowed = false;
    this.summonGhost();
  }

  private rewind(): boolean {
    const [earlier] = this.history.splice(-REWIND.ticksATick);
    if (!earlier) return false;
    this.play.returnTo(earlier);
    this.ghost?.seek(earlier.ticks);
    this.isAssisted.value = true;
    if (this.rewoundTicks++ % REWIND.soundTicks === 0) playSound('rewind');
    return true;
  }

  private summonGhost(): void {
    const replay = storedReplay(bestOn(this.level.level)?.replay);
    this.ghost = replay && new Playback(replay);
    this.play.gui.ghost = this.ghost?.game;
  }
}
