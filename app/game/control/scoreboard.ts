import { MAX_LIVES } from '../rules.ts';

/** What a run carries from level to level. */
export class Scoreboard {
  constructor(
    public lives: number,
    public score: number,
  ) {}

  addPoints(points: number): void {
    this.score = Math.max(this.score + points, 0);
  }

  addLife(): void {
    this.lives = Math.min(this.lives + 1, MAX_LIVES);
  }
}
