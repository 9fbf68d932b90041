/** `harmless` spares him from whatever moves or burns. Spikes and shooters' bodies are part of the puzzle. */
export const ASSISTS = ['endless-lives', 'harmless'] as const;
export type Assist = (typeof ASSISTS)[number];

/** The assists that hold after so many ticks of a level, until the next switch. */
export interface AssistSwitch {
  readonly afterTicks: number;
  readonly assists: readonly Assist[];
}

export const NO_ASSISTS: readonly Assist[] = [];

export function assistsAfter(switches: readonly AssistSwitch[] | undefined, ticks: number): readonly Assist[] {
  return switches?.findLast(({ afterTicks }) => afterTicks <= ticks)?.assists ?? NO_ASSISTS;
}
