import type { Command } from '../command.ts';
import type { GameController, GameSnapshot } from '../control/game-controller.ts';
import { clamp } from '../geometry.ts';
import { gameFor, type Leg, playLegs, type Replay } from './replay.ts';

const KEYFRAME_TICKS = 600;

/** Plays a replay a tick at a time, and can go to any tick at the cost of at most ten seconds' simulation. */
export class Playback {
  readonly game: GameController;
  readonly lengthTicks: number;
  /** Nobody observes this one, so seeking makes no sound. */
  private readonly scout: GameController;
  private readonly keyframes: GameSnapshot[];
  private readonly commands: Command[] = [];
  private position = 0;

  constructor(readonly replay: Pick<Replay, 'lives' | 'legs'>) {
    this.game = gameFor(replay);
    this.scout = gameFor(replay);
    for (const { command, ticks } of replay.legs.flatMap(({ moves }) => moves)) {
      for (let tick = 0; tick < ticks; tick++) this.commands.push(command);
    }
    this.keyframes = [this.scout.snapshot()];
    let ticks = 0;
    playLegs(this.scout, replay.legs, () => {
      if (++ticks % KEYFRAME_TICKS === 0) this.keyframes.push(this.scout.snapshot());
    });
    this.lengthTicks = ticks;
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
    this.scout.restore(this.keyframes[keyframe] as GameSnapshot);
    for (let from = keyframe * KEYFRAME_TICKS; from < this.position; from++) this.advance(this.scout, from);
    this.game.restore(this.scout.snapshot());
  }

  private advance(game: GameController, fromTick: number): void {
    game.nextLevel();
    game.step(this.commands[fromTick] ?? 'none');
  }
}
