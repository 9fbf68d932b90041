import { batch, signal } from '@preact/signals';
import { type NumberedLevel, worldOf } from '../../app/game/campaign.ts';
import type { GameEvent } from '../../app/game/control/events.ts';
import type { GameController, GameObserver } from '../../app/game/control/game-controller.ts';
import type { TimedEffect } from '../../app/game/effects.ts';
import type { Stage } from '../../app/game/stage.ts';
import { backgroundCountOf } from '../../app/game/worlds.ts';
import { actorsOf, FIRST_MOMENT, heroSprite, isHeroFaded, type Moment } from '../../app/picture/actors.ts';
import { sceneryOf } from '../../app/picture/scenery.ts';
import type { Sprite } from '../../app/picture/sprite.ts';
import { drawScene } from '../assets/board.tsx';
import { Particles } from '../assets/particles.ts';
import { interpolate, type SceneSprite } from '../assets/scene.ts';
import { stored } from '../host/profile.ts';
import { showEvent } from './event-particles.ts';

/** A recorder or a playback: a game, and which of a pack's levels it is on. */
export interface GameSource {
  readonly game: GameController;
  readonly leg: NumberedLevel;
}

const GHOST_OPACITY = 0.45;
const BLINK_OPACITY = 0.35;

const backgrounds = new Map<string, number>();

/** Kept until the game closes, so that a reload or a replay does not change a level's time of day. */
function backgroundOf(entry: NumberedLevel): number {
  const place = `${worldOf(entry)} ${entry.number}`;
  const background = backgrounds.get(place) ?? 1 + Math.floor(Math.random() * backgroundCountOf(worldOf(entry)));
  backgrounds.set(place, background);
  return background;
}

/** Observes a game, and keeps the board and the bar above it up to date. */
export class GuiController implements GameObserver {
  readonly hud = {
    lives: signal(0),
    score: signal(0),
    levelNumber: signal(0),
    hasKey: signal(false),
    timeBonus: signal(0),
    effect: signal<TimedEffect | 'extra-life' | null>(null),
    effectTicksLeft: signal(0),
  };
  /** Another game on the same level, of which only Ricky is drawn. */
  ghost: GameController | undefined;
  /** Drawn over the scenery and under the actors. */
  marks: readonly Sprite[] = [];

  private readonly particles = new Particles();
  private moment: Moment = FIRST_MOMENT;
  private extraLifeUntilTicks = 0;
  private scenery: { stage: Stage; isPlain: boolean; sprites: Sprite[] } | undefined;
  private before: (SceneSprite | undefined)[] = [];
  private after: (SceneSprite | undefined)[] = [];

  constructor(
    private readonly source: GameSource,
    private readonly background?: number,
  ) {
    source.game.subscribe(this);
    this.update(source.game, []);
    this.tick();
  }

  update(game: GameController, events: readonly GameEvent[]): void {
    const { stage, outcome } = game;
    if (stage !== this.scenery?.stage) this.particles.clear();
    if (outcome !== this.moment.outcome) this.moment = { ...this.moment, outcome, ticksSinceOutcome: 0 };
    for (const event of events) {
      showEvent(this.particles, event, stage);
      if (event.type === 'doors-opened') this.moment = { ...this.moment, ticksSinceDoorsOpened: 0 };
      if (event.type === 'pickup-taken' && event.effect === 'extra-life') {
        this.extraLifeUntilTicks = this.moment.shownTicks + 120;
      }
    }

    const { hud } = this;
    batch(() => {
      hud.lives.value = game.lives;
      hud.score.value = game.score;
      hud.levelNumber.value = this.source.leg.number;
      hud.hasKey.value = stage.hero.hasKey;
      hud.timeBonus.value = game.timeBonus;
      hud.effect.value = this.moment.shownTicks < this.extraLifeUntilTicks ? 'extra-life' : stage.hero.effect;
      hud.effectTicksLeft.value = stage.hero.effectTicksLeft;
    });
  }

  /** Once a tick of the screen, whether or not the rules ran one. */
  tick(): void {
    const { shownTicks, outcome, ticksSinceOutcome, ticksSinceDoorsOpened } = this.moment;
    this.moment = {
      outcome,
      shownTicks: shownTicks + 1,
      ticksSinceOutcome: ticksSinceOutcome + 1,
      ticksSinceDoorsOpened: ticksSinceDoorsOpened + 1,
    };
    this.particles.tick();
    this.before = this.after;
    this.after = this.actors();
  }

  draw(progress: number): void {
    const actors = interpolate(this.before, this.after, progress);
    drawScene({ backdrop: this.backdrop(), sprites: [...this.marks, ...actors, ...this.particles.sprites(progress)] });
  }

  private actors(): (SceneSprite | undefined)[] {
    const { stage } = this.source.game;
    const actors: (SceneSprite | undefined)[] = actorsOf(stage, this.moment);
    const hero = actors.pop() as Sprite;
    const ghost = this.ghost && heroSprite(this.ghost.stage.hero, { ...this.moment, outcome: this.ghost.outcome });
    actors.push(ghost && { ...ghost, opacity: GHOST_OPACITY });
    actors.push(
      isHeroFaded(stage.hero) && this.moment.outcome === 'playing' ? { ...hero, opacity: BLINK_OPACITY } : hero,
    );
    if (stage.hero.effect === 'freeze') {
      for (const { x, y, takesFrost } of stage.enemies)
        if (takesFrost) actors.push({ picture: 'particles/frost', x, y });
    }
    return actors;
  }

  private backdrop(): readonly Sprite[] {
    const { game, leg } = this.source;
    const isPlain = stored.settings.peek().highContrast;
    if (this.scenery?.stage !== game.stage || this.scenery.isPlain !== isPlain) {
      const background = isPlain ? null : (this.background ?? backgroundOf(leg));
      const sprites = sceneryOf(game.stage.level.grid, worldOf(leg), background);
      this.scenery = { stage: game.stage, isPlain, sprites };
    }
    return this.scenery.sprites;
  }
}
