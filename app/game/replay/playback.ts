import type { Command } from '../command.ts';
import type { GameController, GameSnapshot } from '../control/game-controller.ts';
import { clamp } from '../geometry.ts';
import { gameFor, type Leg, playLegs, type Replay } from './replay.ts';

const KEYFRAME_TICKS = 600;

interface Survey {
  readonly keyframes: readonly GameSnapshot[];
  readonly lengthTicks: number;
}

/** Plays a replay a tick at a time, and can go to any tick at the cost of at most ten seconds' simulation. */
export class Playback {
  readonly game: GameController;
  /** Nobody observes this one, so seeking makes no sound. */
  private readonly scout: GameController;
  private survey: Survey | undefined;
  private readonly commands: Command[] = [];
  private position = 0;

  constructor(readonly replay: Pick<Replay, 'lives' | 'legs'>) {
    this.game = gameFor(replay);
    this.scout = gameFor(replay);
    for (const { command, ticks } of replay.legs.flatMap(({ moves }) => moves)) {
      for (let tick = 0; tick < ticks; tick++) this.commands.push(command);
    }
  }

  get lengthTicks(): number {
    return this.surveyed().lengthTicks;
  }

  get tick(): number {
    return this.position;
  }

  get isFinished(): boolean {
    return this.position === this.lengthTicks;
  }

  get leg(): Leg {
    return this.replay.legs[this.game.levelIndex] as Leg;
  }

  step(): void {
    if (!this.isFinished) this.advance(this.game, this.position++);
  }

  seek(tick: number): void {
    this.position = clamp(Math.round(tick), 0, this.lengthTicks);
    const keyframe = Math.floor(this.position / KEYFRAME_TICKS);
    this.scout.restore(this.surveyed().keyframes[keyframe] as GameSnapshot);
    for (let from = keyframe * KEYFRAME_TICKS; from < this.position; from++) this.advance(this.scout, from);
    this.game.restore(this.scout.snapshot());
  }

  /** The whole replay is played through once, though not before that is needed: its first picture can do without. */
  private surveyed(): Survey {
    if (this.survey) return this.survey;
    const keyframes = [this.scout.snapshot()];
    let lengthTicks = 0;
    playLegs(this.scout, this.replay.legs, () => {
      if (++lengthTicks % KEYFRAME_TICKS === 0) keyframes.push(this.scout.snapshot());
    });
    this.survey = { keyframes, lengthTicks };
    return this.survey;
  }

  private advance(game: GameController, fromTick: number): void {
    game.nextLevel();
    game.step(this.commands[fromTick] ?? 'none');
  }
}
