import { signal } from '@preact/signals';
import type { Observer } from '../../app/game/control/observable.ts';
import type { HighScore } from '../../app/profile/documents.ts';
import { rankOf, withScore } from '../../app/profile/high-scores.ts';
import { save, stored, withEntry } from '../host/profile.ts';

export type RunResult = Omit<HighScore, 'initials'>;

export function tableOf(tableId: string): readonly HighScore[] {
  return stored['high-scores'].value.tables[tableId] ?? [];
}

/** Observes a game until its run is over, and then holds the result for the player to sign. */
export class HighScoreWindow<Game extends { readonly isOver: boolean }> implements Observer<Game, unknown> {
  readonly result = signal<RunResult | null>(null);
  readonly isSigning = signal(false);
  private signed: HighScore | undefined;

  constructor(
    readonly tableId: string,
    private readonly resultOf: (game: Game) => RunResult,
  ) {}

  update(game: Game): void {
    this.result.value = game.isOver ? this.resultOf(game) : null;
  }

  /** From 0, if the result makes the table. */
  get rank(): number | undefined {
    return rankOf(tableOf(this.tableId), this.result.value?.score ?? 0);
  }

  /** Signing again changes the initials. */
  sign(initials: string): void {
    this.isSigning.value = false;
    if (!this.result.value) return;
    const others = tableOf(this.tableId).filter((entry) => entry !== this.signed);
    this.signed = { initials, ...this.result.value };
    const table = withScore(others, this.signed);
    void save('high-scores', { tables: withEntry(stored['high-scores'].value.tables, this.tableId, table) });
  }
}
