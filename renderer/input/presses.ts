import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound } from '../audio/sounds.ts';
import { type Action, isDirection } from './controls.ts';
import { activeScope, moveFocus } from './focus.ts';

/** A key or button going down. */
export interface Press {
  readonly action: Action | undefined;
  readonly isRepeat: boolean;
  /** What the key types, and where it is. */
  readonly key: string;
  readonly code: string;
  /** What it would type on a US keyboard, for a layout that lacks the letter or sign that is wanted. */
  readonly usKey: string;
}

/** The `code` of the browser's Back button, or a phone's. */
export const BROWSER_BACK = 'BrowserBack';

/** For a gamepad or a finger. */
export const NO_KEY = { key: '', code: '', usKey: '' } as const;

/** Returns true if it took the press. */
export type PressHandler = (press: Press) => boolean;

const handlers = new WeakMap<Element, PressHandler>();

/** Returns a ref. While the focus is inside the element that has it, presses are offered to the handler. */
export function usePresses<Target extends HTMLElement>(handler: PressHandler): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (target.current) handlers.set(target.current, handler);
  });
  return target;
}

/** For a dialog with one text field: Enter in it is the same as its main button. A gamepad moves on to that instead. */
export function enterInField(accept: () => void): PressHandler {
  return ({ action, isRepeat, code }) => {
    const isEnter = action === 'confirm' && code !== '' && document.activeElement instanceof HTMLInputElement;
    if (isEnter && !isRepeat) accept();
    return isEnter;
  };
}

/** Offers a press to the focused element and those around it, up to its dialog or screen; failing that, works the menu. */
export function routePress(press: Press): boolean {
  const scope = activeScope();
  if (!scope) return false;
  const focused = scope.contains(document.activeElement) ? (document.activeElement as HTMLElement) : scope;
  for (let each: Element | null = focused; each && scope.contains(each); each = each.parentElement) {
    if (handlers.get(each)?.(press)) return true;
  }

  if (isDirection(press.action)) {
    if (moveFocus(scope, focused, press.action)) playSound('menu-move');
    return true;
  }
  if (press.action !== 'confirm') return false;
  if (press.isRepeat) return true;
  if (focused.matches('button')) focused.click();
  else moveFocus(scope, focused, 'down');
  return true;
}
