import type { OnCancel } from './players.ts';

/** The questions that are out. Once they are cancelled, a late answer goes nowhere. */
export class Pending {
  private stops: (() => void)[] = [];

  constructor(private readonly onFailure: (error: unknown) => void) {}

  await<Answer>(ask: (onCancel: OnCancel) => Promise<Answer>, use: (answer: Answer) => void): void {
    const isWanted = this.watch();
    ask((stop) => (isWanted() ? this.stops.push(stop) : stop())).then(
      (answer) => isWanted() && use(answer),
      (error) => isWanted() && this.onFailure(error),
    );
  }

  /** The function that it returns is true until the next `cancel`. */
  watch(): () => boolean {
    const { stops } = this;
    return () => stops === this.stops;
  }

  cancel(): void {
    const { stops } = this;
    this.stops = [];
    for (const stop of stops) stop();
  }
}
