import type { Assist } from '../assists.ts';
import { bitAt } from '../changes.ts';
import { EFFECT_TICKS, type Effect } from '../effects.ts';
import type { DeathCause, Emit } from '../events.ts';
import { BOARD_PX, FINISH_POINTS, GEM_POINTS, timeBonus } from '../rules.ts';
import type { Stage } from '../stage.ts';
import type { Scoreboard } from './scoreboard.ts';

export type Outcome = 'playing' | 'died' | 'won';

export class HeroCollisionHandler {
  constructor(
    private readonly stage: Stage,
    private readonly scoreboard: Scoreboard,
    private readonly emit: Emit,
  ) {}

  /** Settles what Ricky touches at the end of a tick: death first, then keys, gems and pickups, then the door. */
  settle(gaveUp: boolean, assists: readonly Assist[]): Outcome {
    const cause = gaveUp ? 'gave-up' : this.causeOfDeath(assists.includes('harmless'));
    if (cause) return this.die(cause, assists.includes('endless-lives'));

    // Timers run down before pickups are taken, so that a new effect lasts its full number of ticks.
    this.runDownTimers();
    this.takeKeys();
    this.takeGems();
    this.takePickups();

    const { hero, doors } = this.stage;
    const isAtOpenDoor = hero.hasKey && doors.some((door) => hero.touches(door));
    return isAtOpenDoor && !this.stage.isRobotMissing ? this.win() : 'playing';
  }

  /** Starts the next life. All that he changed goes back, so that dying is no short cut. */
  respawn(): void {
    this.stage.hero.respawn();
    this.stage.changes = this.stage.firstChanges;
    this.emit({ type: 'respawned' });
  }

  private causeOfDeath(areHarmless: boolean): DeathCause | undefined {
    const { hero, enemies } = this.stage;
    if (hero.y >= BOARD_PX) return 'fell';
    if (hero.isSafeFromEnemies) return undefined;
    const isHit = enemies.some((enemy) => enemy.deadly && hero.touches(enemy) && (enemy.isFixture || !areHarmless));
    return isHit ? 'enemy' : undefined;
  }

  private runDownTimers(): void {
    const { hero } = this.stage;
    if (hero.safeTicksLeft > 0) hero.safeTicksLeft--;
    if (hero.effect && --hero.effectTicksLeft === 0) {
      this.emit({ type: 'effect-ended', effect: hero.effect });
      hero.endEffect();
    }
  }

  private takeKeys(): void {
    const { stage } = this;
    const { hero } = stage;
    for (const [index, key] of stage.keys.entries()) {
      if (key.taken || !hero.touches(key)) continue;
      const wereOpen = hero.hasKey;
      const points = key.take();
      stage.changes = { ...stage.changes, keys: stage.changes.keys | bitAt(index) };
      this.scoreboard.addPoints(points);
      this.emit({ type: 'key-taken', key, points });
      if (hero.hasKey && !wereOpen) this.emit({ type: 'doors-opened' });
    }
  }

  private takeGems(): void {
    const { stage } = this;
    for (const [index, gem] of stage.gems.entries()) {
      if (gem.taken || !stage.hero.touches(gem)) continue;
      stage.changes = { ...stage.changes, gems: stage.changes.gems | bitAt(index) };
      this.emit({ type: 'gem-taken', cell: gem.home, gem });
    }
  }

  private takePickups(): void {
    const { hero, pickups } = this.stage;
    for (const pickup of pickups) {
      if (pickup.taken || !pickup.effect || !hero.touches(pickup)) continue;
      const points = pickup.take();
      this.scoreboard.addPoints(points);
      this.apply(pickup.effect);
      this.emit({ type: 'pickup-taken', pickup, effect: pickup.effect, points });
    }
  }

  private apply(effect: Effect): void {
    if (effect === 'extra-life') {
      this.scoreboard.addLife();
    } else {
      this.stage.hero.effect = effect;
      this.stage.hero.effectTicksLeft = EFFECT_TICKS[effect];
    }
  }

  private die(cause: DeathCause, isFree: boolean): Outcome {
    if (!isFree) this.scoreboard.lives--;
    this.stage.hero.endEffect();
    this.emit({ type: 'died', cause });
    return 'died';
  }

  private win(): Outcome {
    const scoreBefore = this.scoreboard.score;
    const { ticks, level, gemsHeld: gems } = this.stage;
    const bonus = timeBonus(ticks, level.rules);
    const gemPoints = gems * GEM_POINTS;
    this.scoreboard.addPoints(FINISH_POINTS + bonus + gemPoints);
    this.stage.hero.endEffect();
    this.emit({ type: 'level-won', finishPoints: FINISH_POINTS, timeBonus: bonus, gems, gemPoints, scoreBefore });
    return 'won';
  }
}
