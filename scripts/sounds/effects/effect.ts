import { echo, type Signal } from '../synth/signal.ts';

/** In dBFS over a sound's loudest tenth of a second. The more often it is heard, the softer it is. */
export const LEVEL = { main: -16, warning: -18, notice: -20, soft: -24, faint: -28, constant: -32 } as const;

/** Effects by file name. */
export type Effects = Readonly<Record<string, readonly [decibels: number, signal: Signal]>>;

/** The short echo that all good news shares. */
export function sparkle(signal: Signal): Signal {
  return echo(signal, { seconds: 0.085, decibels: -13 });
}
