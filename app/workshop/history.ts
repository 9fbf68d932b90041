const MOST_STEPS = 500;

/** Every state that undo and redo can reach. It never changes: each step gives a new one. */
export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
  readonly lastBurst?: string;
}

export function startHistory<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

/** Changes in a row with the same `burst`, such as the letters of a word, are undone as one. */
export function record<State>(history: History<State>, present: State, burst?: string): History<State> {
  if (present === history.present) return history;
  const isSameBurst = burst !== undefined && burst === history.lastBurst;
  const past = isSameBurst ? history.past : [...history.past, history.present].slice(-MOST_STEPS);
  return { past, present, future: [], lastBurst: burst };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  const earlier = past.at(-1);
  return earlier === undefined ? history : { past: past.slice(0, -1), present: earlier, future: [present, ...future] };
}

export function redo<State>(history: History<State>): History<State> {
  const [later, ...future] = history.future;
  return later === undefined ? history : { past: [...history.past, history.present], present: later, future };
}
