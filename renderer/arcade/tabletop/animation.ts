import { signal } from '@preact/signals';
import { playSound } from '../../audio/sounds.ts';
import type { Beat } from './kit.ts';

interface Queued<Shown> {
  readonly beat: Shown;
  /** The number of the move that this beat shows. */
  readonly number: number;
}

/** Plays beats one after another, a tick at a time. The rules are always ahead of it. */
export class Animation<Shown extends Beat> {
  /** Undefined while all is still. */
  readonly current = signal<Queued<Shown> | undefined>(undefined);
  private queue: Queued<Shown>[] = [];
  private ticks = 0;
  private waiting: (() => void)[] = [];

  /** How far the present beat has got, from 0 to 1. `between` is the fraction of a tick since the last one. */
  progress(between: number): number {
    return Math.min((this.ticks + between) / (this.current.peek()?.beat.ticks ?? 1), 1);
  }

  add(number: number, beats: readonly Shown[]): void {
    this.queue.push(...beats.map((beat) => ({ beat, number })));
    if (!this.current.peek()) this.advance();
  }

  tick(): void {
    const beat = this.current.peek()?.beat;
    if (beat && ++this.ticks >= beat.ticks) this.advance();
  }

  skip(): void {
    this.queue = [];
    this.advance();
  }

  async ended(): Promise<void> {
    if (this.current.peek()) await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  private advance(): void {
    const next = this.queue.shift();
    this.ticks = 0;
    this.current.value = next;
    if (next?.beat.sound) playSound(next.beat.sound, next.beat.rate);
    if (!next) for (const resolve of this.waiting.splice(0)) resolve();
  }
}
