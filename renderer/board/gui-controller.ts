import { batch, signal } from '@preact/signals';
import { type NumberedLevel, worldOf } from '../../app/game/campaign.ts';
import type { GameController, GameObserver } from '../../app/game/control/game-controller.ts';
import type { TimedEffect } from '../../app/game/effects.ts';
import type { GameEvent } from '../../app/game/events.ts';
import type { Stage } from '../../app/game/stage.ts';
import { backgroundCountOf } from '../../app/game/worlds.ts';
import { heroSprite, isHeroFaded } from '../../app/picture/actors.ts';
import { Animation, type Mishap } from '../../app/picture/animation.ts';
import { ropesOf } from '../../app/picture/machinery.ts';
import type { Moment } from '../../app/picture/moment.ts';
import { isBodyEvent } from '../../app/picture/net-change.ts';
import { sceneryOf } from '../../app/picture/scenery.ts';
import type { Sprite } from '../../app/picture/sprite.ts';
import { drawScene } from '../assets/board.tsx';
import { Particles } from '../assets/particles.ts';
import { interpolate, type Scene, type SceneSprite } from '../assets/scene.ts';
import { stored } from '../host/profile.ts';
import { showEvent, showPoints } from './event-particles.ts';
import { GameSounds } from './game-sounds.ts';
import { inOutfit } from './outfit.ts';
import { shadeAround } from './room-shade.ts';

/** A recorder or a playback: a game, and which of a pack's levels it is on. */
export interface GameSource {
  readonly game: GameController;
  readonly leg: NumberedLevel;
}

export interface GuiOptions {
  readonly isSilent?: boolean;
  /** False where no score is shown, so that no points float up either. */
  readonly isScored?: boolean;
  /** Which of the world's backgrounds to use, from 1. Without it, one is picked at random. */
  readonly background?: number;
}

export const GHOST_OPACITY = 0.45;
const BLINK_OPACITY = 0.35;

const backgrounds = new Map<string, number>();

/** Each level's background is remembered until the game closes, so that a reload or a replay does not change it. */
function backgroundOf(entry: NumberedLevel): number {
  const key = `${worldOf(entry)} ${entry.number}`;
  const background = backgrounds.get(key) ?? 1 + Math.floor(Math.random() * backgroundCountOf(worldOf(entry)));
  backgrounds.set(key, background);
  return background;
}

/** Observes a game, and keeps the board and the bar above it up to date. */
export class GuiController implements GameObserver {
  readonly hud = {
    lives: signal(0),
    score: signal(0),
    levelNumber: signal(0),
    keysHeld: signal(0),
    keysNeeded: signal(1),
    gemsHeld: signal(0),
    gemCount: signal(0),
    ticks: signal(0),
    timeBonus: signal(0),
    effect: signal<TimedEffect | 'extra-life' | null>(null),
    effectTicksLeft: signal(0),
  };
  readonly mishap = signal<Mishap | undefined>(undefined);
  /** Another game on the same level, of which only Ricky is drawn. */
  ghost: GameController | undefined;
  /** Drawn over the actors, given the ticks that have been shown. */
  marks: ((shownTicks: number) => readonly SceneSprite[]) | undefined;
  /** The same, for what the player points at. */
  pointerMarks: GuiController['marks'];

  private readonly particles = new Particles();
  private readonly animation: Animation;
  private readonly sounds: GameSounds | undefined;
  private extraLifeUntilTicks = 0;
  private stage: Stage | undefined;
  private scenery: { key: readonly unknown[]; sprites: Sprite[] } | undefined;
  private before: (SceneSprite | undefined)[] = [];
  private after: (SceneSprite | undefined)[] = [];

  constructor(
    private readonly source: GameSource,
    private readonly options: GuiOptions = {},
  ) {
    this.animation = new Animation(source.game);
    this.sounds = options.isSilent ? undefined : new GameSounds();
    source.game.subscribe(this);
    if (this.sounds) source.game.subscribe(this.sounds);
    this.update(source.game, []);
    this.tick();
  }

  update(game: GameController, events: readonly GameEvent[]): void {
    const { stage } = game;
    if (stage !== this.stage) this.particles.clear();
    this.stage = stage;
    this.animation.update(events);
    for (const event of events) {
      if (!isBodyEvent(event)) showEvent(this.particles, event, stage);
      if (this.options.isScored !== false) showPoints(this.particles, event, stage);
      if (event.type === 'pickup-taken' && event.effect === 'extra-life') {
        this.extraLifeUntilTicks = this.moment.shownTicks + 120;
      }
    }

    const { hud } = this;
    batch(() => {
      hud.lives.value = game.lives;
      hud.score.value = game.score;
      hud.levelNumber.value = this.source.leg.number;
      hud.keysNeeded.value = stage.level.keys === 'all' ? stage.keys.length : 1;
      hud.keysHeld.value = stage.keysHeld;
      hud.gemCount.value = stage.gems.length;
      hud.gemsHeld.value = stage.gemsHeld;
      hud.ticks.value = stage.ticks;
      hud.timeBonus.value = game.timeBonus;
      hud.effect.value = this.moment.shownTicks < this.extraLifeUntilTicks ? 'extra-life' : stage.hero.effect;
      hud.effectTicksLeft.value = stage.hero.effectTicksLeft;
    });
  }

  /** Call it once in each tick of the screen, whether or not the rules ran one. */
  tick(): void {
    for (const cue of this.animation.tick()) {
      showEvent(this.particles, cue, this.source.game.stage);
      this.sounds?.play(cue);
    }
    this.mishap.value = this.animation.mishap;
    this.particles.tick();
    this.before = this.after;
    this.after = this.actors();
  }

  /** Draws the eye to Ricky after an undo or a redo, which may have put him anywhere. */
  showArrival(): void {
    this.particles.clear();
    this.particles.burst(this.source.game.stage.hero, 6);
  }

  draw(progress: number): void {
    drawScene(this.sceneAt(progress));
  }

  sceneAt(progress: number): Scene {
    const actors = interpolate(this.before, this.after, progress);
    const marks = [this.marks, this.pointerMarks].flatMap((each) => each?.(this.moment.shownTicks) ?? []);
    const sprites = [...actors, ...this.animation.bubbles(), ...marks, ...this.particles.sprites(progress)];
    return { backdrop: this.backdrop(), sprites };
  }

  private get moment(): Moment {
    return this.animation.moment;
  }

  private actors(): (SceneSprite | undefined)[] {
    const { stage } = this.source.game;
    const actors: (SceneSprite | undefined)[] = this.animation.actors();
    const bare = actors.pop() as Sprite;
    const hero = { ...bare, picture: inOutfit(bare.picture) };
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

  /** It stays the same array through a death or an undo, since painting it takes longer than a frame. */
  private backdrop(): readonly Sprite[] {
    const { game, leg } = this.source;
    const [{ grid }, world] = [game.stage.level, worldOf(leg)];
    const background = stored.settings.peek().highContrast ? null : (this.options.background ?? backgroundOf(leg));
    const key = [grid, world, background];
    if (!this.scenery?.key.every((each, index) => each === key[index])) {
      const sprites = [...sceneryOf(grid, world, background), ...ropesOf(grid), ...shadeAround(grid, world)];
      this.scenery = { key, sprites };
    }
    return this.scenery.sprites;
  }
}
