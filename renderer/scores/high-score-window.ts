import { signal } from '@preact/signals';
import type { Observer } from '../../app/game/control/observable.ts';
import type { HighScore } from '../../app/profile/documents.ts';
import type { UnsignedScore } from '../../app/profile/high-scores.ts';
import { rankOf, tableIn } from '../../app/profile/high-scores.ts';
import { profile } from '../host/profile.ts';

export function tableOf(tableId: string): readonly HighScore[] {
  return tableIn(profile, tableId);
}

/** Observes a game until its run is over, and then holds the result for the player to sign. */
export class HighScoreWindow<Game> implements Observer<Game, unknown> {
  readonly result = signal<UnsignedScore | null>(null);
  readonly isSigning = signal(false);

  constructor(
    readonly tableId: string,
    /** Null while the run goes on. */
    private readonly resultOf: (game: Game) => UnsignedScore | null,
  ) {}

  update(game: Game): void {
    this.result.value = this.resultOf(game);
  }

  /** The result's rank, from 0, if it makes the table. */
  get rank(): number | undefined {
    const result = this.result.value;
    return result ? rankOf(tableOf(this.tableId), result.score, result.run) : undefined;
  }

  /** Signing again changes the initials. */
  sign(initials: string): void {
    this.isSigning.value = false;
    const result = this.result.value;
    if (result) void profile.save({ to: 'high-scores', table: this.tableId, entry: { initials, ...result } });
  }
}
