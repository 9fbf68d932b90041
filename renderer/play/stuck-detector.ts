import { signal } from '@preact/signals';
import type { Changes } from '../../app/game/changes.ts';
import type { GameController } from '../../app/game/control/game-controller.ts';
import type { Level } from '../../app/game/level.ts';
import { DeadEnds } from '../../app/solver/dead-ends.ts';
import { playSound } from '../audio/sounds.ts';
import { stored } from '../host/profile.ts';
import { askSolver } from '../workers/solver.ts';

/** Detects that Ricky is shut in. If the player has turned the warning on, it also detects that no win is left. */
export class StuckDetector {
  readonly stuckState = signal<'shut-in' | 'lost' | null>(null);
  private near: { readonly level: Level; readonly deadEnds: DeadEnds } | undefined;
  private asked: { readonly changes: Changes; readonly cell: string } | undefined;
  private isAsking = false;
  /** Counts undos, rewinds and deaths. A solver's answer to a question from before one of them is out of date. */
  private jumps = 0;

  constructor(private readonly game: GameController) {}

  /** The first checks build graphs, which takes a frame or two. Call it while he is only looking at the level. */
  prepare(mayRespawn: boolean): void {
    if (mayRespawn) this.deadEnds.prepareForRespawn();
    this.isShutIn();
  }

  /** Call it after each tick of play. */
  check(): void {
    const { outcome, stage } = this.game;
    if (outcome !== 'playing') this.forget();
    else if (this.isShutIn()) this.say('shut-in');
    else if (this.stuckState.peek() === 'shut-in') this.stuckState.value = null;
    else if (stored.settings.peek().warnsOfLoss && !this.stuckState.peek() && !this.isAsking)
      void this.askIfLost(stage.level);
  }

  /** Call it after an undo, a rewind or a restart. */
  checkAfresh(): void {
    this.forget();
    if (this.game.outcome === 'playing' && this.isShutIn()) this.stuckState.value = 'shut-in';
  }

  private forget(): void {
    this.jumps++;
    this.asked = undefined;
    this.stuckState.value = null;
  }

  private get deadEnds(): DeadEnds {
    const { level } = this.game.stage;
    if (this.near?.level !== level) this.near = { level, deadEnds: new DeadEnds(level) };
    return this.near.deadEnds;
  }

  private isShutIn(): boolean {
    return this.deadEnds.isShutIn(this.game.stage);
  }

  private async askIfLost(level: Level): Promise<void> {
    const { changes, hero } = this.game.stage;
    const [cell, { jumps }] = [`${hero.cell.column} ${hero.cell.row}`, this];
    if (this.asked?.changes === changes && this.asked.cell === cell) return;
    this.asked = { changes, cell };
    this.isAsking = true;
    const isLost = await askSolver('isLostAt', [level, this.game.snapshot()]).catch(() => false);
    this.isAsking = false;
    if (isLost && jumps === this.jumps && !this.stuckState.peek()) this.say('lost');
  }

  private say(stuckState: 'shut-in' | 'lost'): void {
    if (!this.stuckState.peek()) playSound('stuck');
    this.stuckState.value = stuckState;
  }
}
