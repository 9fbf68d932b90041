/** Limits on how often one sound may be played. */
interface Limit {
  /** The least time from one start to the next. */
  readonly gapMs: number;
  /** The most that may ring at once. */
  readonly voices: number;
}

/** Five cannons fire on one tick, and must not be five times as loud. */
const USUAL: Limit = { gapMs: 25, voices: 4 };

/** The sounds that a level can set off many times over by itself. */
const LIMITS: Readonly<Record<string, Limit>> = {
  'barrel-warning': { gapMs: 900, voices: 1 },
  'barrel-drop': { gapMs: 1400, voices: 1 },
  'wind-up': { gapMs: 250, voices: 2 },
  shot: { gapMs: 150, voices: 2 },
  'flame-warning': { gapMs: 300, voices: 1 },
  flame: { gapMs: 400, voices: 1 },
  bat: { gapMs: 500, voices: 1 },
  'bridge-creak': { gapMs: 120, voices: 2 },
  'bridge-fall': { gapMs: 120, voices: 2 },
  'robot-step': { gapMs: 70, voices: 2 },
  'robot-fall': { gapMs: 500, voices: 1 },
  'robot-pushed': { gapMs: 450, voices: 1 },
  'robot-carry': { gapMs: 600, voices: 1 },
  'robot-call': { gapMs: 4000, voices: 1 },
  'door-waits': { gapMs: 1000, voices: 1 },
};

/**
 * Decides whether a sound may start again, given its latest starts, oldest first.
 * If it may, gives the starts to remember for the next time.
 */
export function admit(
  name: string,
  lengthMs: number,
  startsMs: readonly number[],
  nowMs: number,
): readonly number[] | undefined {
  const { gapMs, voices } = LIMITS[name] ?? USUAL;
  if (nowMs - (startsMs.at(-1) ?? -Infinity) < gapMs) return undefined;
  const ringing = startsMs.filter((startMs) => nowMs - startMs < lengthMs);
  return ringing.length < voices ? [...ringing, nowMs] : undefined;
}
