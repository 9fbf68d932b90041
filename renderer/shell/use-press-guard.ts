import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { PressHandler } from '../input/presses.ts';

const GUARD_MS = 700;

/**
 * Guards a panel that opens while the player may still be mashing keys. `swallows` is true for every press in the first
 * moment, and after that for the repeats of keys that were already down.
 */
export function usePressGuard(): { isReady: boolean; swallows: PressHandler } {
  const isReady = useSignal(false);
  const pressedSince = useRef(new Set<string>());
  useEffect(() => {
    const timer = setTimeout(() => {
      isReady.value = true;
    }, GUARD_MS);
    return () => clearTimeout(timer);
  }, []);

  const swallows: PressHandler = ({ code, action, isRepeat }) => {
    const source = `${code} ${action}`;
    if (isReady.peek() && !isRepeat) pressedSince.current.add(source);
    return !pressedSince.current.has(source);
  };
  return { isReady: isReady.value, swallows };
}
