import { useLayoutEffect, useRef } from 'preact/hooks';
import { questions } from './notices.tsx';

const listeners = new Set<() => void>();

/** Pauses whichever game is running, as when the window loses the focus or a gamepad is unplugged. */
export function interruptPlay(): void {
  for (const listener of listeners) listener();
}

export function useInterruptions(pause: () => void): void {
  const latest = useRef(pause);
  latest.current = pause;
  useLayoutEffect(() => {
    const listener = (): void => latest.current();
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}

export function interruptWhenAway(): void {
  addEventListener('blur', interruptPlay);
  document.addEventListener('visibilitychange', () => document.hidden && interruptPlay());
  questions.subscribe((waiting) => waiting.length > 0 && interruptPlay());
}
