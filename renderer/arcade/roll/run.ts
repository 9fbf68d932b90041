import { signal } from '@preact/signals';
import { type RollEvent, RollGame, type RollObserver } from '../../../app/arcade/roll/roll-game.ts';
import type { UnsignedScore } from '../../../app/profile/high-scores.ts';
import { Slot } from '../../../app/profile/slot.ts';
import { t } from '../../../app/text/catalogue.ts';
import { playSound } from '../../audio/sounds.ts';
import { markOpen } from '../../host/open-slots.ts';
import { gameSpeed } from '../../host/preferences.ts';
import { profile } from '../../host/profile.ts';
import { controls } from '../../input/controls.ts';
import { HighScoreWindow } from '../../scores/high-score-window.ts';
import { bestDistance, ROLL_ID, recordDistance } from './records.ts';
import { RollKeys } from './roll-keys.ts';
import { RollView } from './roll-view.ts';

/** `stepping` is paused with the menu put away, and `falling` is the moment between the end and its dialog. */
export type RollPhase = 'ready' | 'rolling' | 'paused' | 'stepping' | 'falling' | 'over';

const FALLING_TICKS = 32;
const NEWS_TICKS = 90;
/** Stars in quick succession climb a pentatonic scale. */
const STAR_CHAIN = { rates: [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3], withinPx: 1000 };

/** One go by a player: the game, with its keys, sounds, picture and result. */
export class Run implements RollObserver {
  readonly game: RollGame;
  readonly view: RollView;
  readonly bestBefore = bestDistance();
  readonly phase = signal<RollPhase>('ready');
  readonly hud = { score: signal(0), distance: signal(0), speedFactor: signal(1), news: signal('') };
  readonly highScoreWindow = new HighScoreWindow<Run>(ROLL_ID, () => this.result());
  isOver = false;
  wasStepped = false;
  /** The score's rank in the table, from 0. Undefined until it has been entered there. */
  rank: number | undefined;
  private readonly id = profile.newId();
  private readonly slot = new Slot(profile, 'roll');
  private readonly markClosed = markOpen(this.slot.key);
  private readonly keys = new RollKeys(controls);
  private wasSlowed = false;
  private ticksLeft = { falling: FALLING_TICKS, news: 0 };
  private lastStar = { x: Number.NEGATIVE_INFINITY, link: 0 };

  constructor(readonly seed: number) {
    this.game = new RollGame(seed);
    this.view = new RollView(this.game, this.bestBefore);
    this.game.subscribe(this);
  }

  roll(): void {
    this.keys.forgetTaps();
    this.phase.value = 'rolling';
  }

  pause(): void {
    if (!this.isOver) this.phase.value = 'paused';
  }

  /** One tick, while paused. */
  step(): void {
    if (this.phase.value === 'paused') this.keys.forgetTaps();
    this.phase.value = 'stepping';
    if (!this.wasStepped) this.slot.checkpoint(null);
    this.wasStepped = true;
    this.advance();
    this.view.draw(1);
  }

  /** One tick of the loop. It checks the phase, since a frame may have more ticks due after the run has stopped. */
  tick(): void {
    if (this.phase.value === 'rolling') {
      this.wasSlowed ||= gameSpeed.value < 1;
      this.advance();
    } else if (this.phase.value === 'falling') {
      this.view.tick();
      if (--this.ticksLeft.falling === 0) this.phase.value = 'over';
    }
  }

  /** Keeps the result at once, under the last initials, so that starting again costs one key and loses nothing. */
  end(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.markClosed();
    if (this.wasStepped) return;
    recordDistance(this.game.summary.distance);
    this.highScoreWindow.update(this);
    this.rank = this.highScoreWindow.rank;
    if (this.rank !== undefined) this.highScoreWindow.sign(profile.read('settings').initials);
    void this.slot.save(null);
  }

  update({ summary }: RollGame, events: readonly RollEvent[]): void {
    for (const event of events) this.react(event);
    const hasGained = summary.score > this.hud.score.value || summary.distance > this.hud.distance.value;
    if (hasGained && !this.isOver && !this.wasStepped) this.slot.checkpoint({ owner: ROLL_ID, result: this.result() });
    this.hud.score.value = summary.score;
    this.hud.distance.value = summary.distance;
    this.hud.speedFactor.value = summary.speedFactor;
  }

  private advance(): void {
    this.game.tick(this.keys.nextCommand());
    this.view.tick();
    if (--this.ticksLeft.news === 0) this.hud.news.value = '';
  }

  private react(event: RollEvent): void {
    switch (event.type) {
      case 'jumped':
        this.keys.jumped();
        playSound('roll/jump');
        break;
      case 'landed':
        playSound(event.platform.isUnstable ? 'roll/crumble' : 'roll/land');
        if (this.isPassingBest(event.platform.number)) {
          this.announce(t('roll.new-best'), 'roll/record');
          this.view.celebrate();
        }
        break;
      case 'star-taken': {
        const { x } = event.star;
        const link = x - this.lastStar.x < STAR_CHAIN.withinPx ? this.lastStar.link + 1 : 0;
        this.lastStar = { x, link };
        playSound('roll/star', STAR_CHAIN.rates[link] ?? STAR_CHAIN.rates.at(-1));
        break;
      }
      case 'sped-up':
        this.announce(t('roll.faster'), 'roll/faster');
        break;
      case 'fell':
        playSound('roll/drop');
        this.end();
        this.hud.news.value = '';
        this.phase.value = 'falling';
        break;
    }
  }

  private isPassingBest(distance: number): boolean {
    const { bestBefore, hud } = this;
    return !this.wasStepped && bestBefore > 0 && hud.distance.value <= bestBefore && distance > bestBefore;
  }

  private announce(news: string, sound: string): void {
    this.hud.news.value = news;
    this.ticksLeft.news = NEWS_TICKS;
    playSound(sound);
  }

  private result(): UnsignedScore {
    const { score, distance } = this.game.summary;
    return {
      run: this.id,
      score,
      level: distance,
      victory: false,
      marks: this.wasSlowed ? ['slowed'] : [],
      replay: null,
    };
  }
}
