import { signal } from '@preact/signals';
import type { Changes } from '../../app/game/changes.ts';
import type { GameController } from '../../app/game/control/game-controller.ts';
import type { Level } from '../../app/game/level.ts';
import { DeadEnds } from '../../app/solver/dead-ends.ts';
import { playSound } from '../audio/sounds.ts';
import { stored } from '../host/profile.ts';
import { askSolver } from '../workers/solver.ts';

/** Says, unasked, that Ricky is shut in; and, if the player has asked for that, as soon as no win is left. */
export class Lookout {
  readonly plight = signal<'shut-in' | 'lost' | null>(null);
  private near: { readonly level: Level; readonly deadEnds: DeadEnds } | undefined;
  private asked: { readonly changes: Changes; readonly cell: string } | undefined;
  private isAsking = false;
  /** Goes up whenever the game jumps, which makes an answer on its way worthless. */
  private jumps = 0;

  constructor(private readonly game: GameController) {}

  /** After a tick of play. */
  look(): void {
    const { outcome, stage } = this.game;
    if (outcome !== 'playing') this.forget();
    else if (this.isShutIn()) this.say('shut-in');
    else if (this.plight.peek() === 'shut-in') this.plight.value = null;
    else if (stored.settings.peek().warnsOfLoss && !this.plight.peek() && !this.isAsking)
      void this.askIfLost(stage.level);
  }

  /** After the game has gone to another moment. */
  lookAfresh(): void {
    this.forget();
    if (this.game.outcome === 'playing' && this.isShutIn()) this.plight.value = 'shut-in';
  }

  private forget(): void {
    this.jumps++;
    this.asked = undefined;
    this.plight.value = null;
  }

  private isShutIn(): boolean {
    const { stage } = this.game;
    if (this.near?.level !== stage.level) this.near = { level: stage.level, deadEnds: new DeadEnds(stage.level) };
    return this.near.deadEnds.isShutIn(stage);
  }

  private async askIfLost(level: Level): Promise<void> {
    const { changes, hero } = this.game.stage;
    const [cell, { jumps }] = [`${hero.cell.column} ${hero.cell.row}`, this];
    if (this.asked?.changes === changes && this.asked.cell === cell) return;
    this.asked = { changes, cell };
    this.isAsking = true;
    const isLost = await askSolver('isLostAt', [level, this.game.snapshot()]).catch(() => false);
    this.isAsking = false;
    if (isLost && jumps === this.jumps && !this.plight.peek()) this.say('lost');
  }

  private say(plight: 'shut-in' | 'lost'): void {
    if (!this.plight.peek()) playSound('stuck');
    this.plight.value = plight;
  }
}
