import { computed, signal } from '@preact/signals';
import { Fragment, h, type VNode } from 'preact';
import { playSound } from '../audio/sounds.ts';
import { type MenuCursor, menuCursor, restoreMenuCursor } from '../input/focus.ts';
import type { PressHandler } from '../input/presses.ts';

interface Visit {
  readonly screen: VNode;
  /** A key of its own, so that one level's screen never inherits the state of another's. */
  readonly key: number;
  /** Where its cursor was when another screen was opened over it. */
  cursor?: MenuCursor;
}

/** The screens that led to the present one. Only the last is mounted, so what must outlive a visit is in its props. */
const trail = signal<readonly Visit[]>([]);
let visits = 0;
let shown: Visit | undefined;

export const currentScreen = computed(() => {
  const last = trail.value.at(-1);
  return last && h(Fragment, { key: last.key }, last.screen);
});

/** The number of screens under the present one. */
export const depth = computed(() => trail.value.length - 1);

/** Call it when a screen has been drawn. If he has come back to it, its cursor goes to where he left it. */
export function noteShown(): void {
  shown = trail.peek().at(-1);
  if (shown?.cursor) restoreMenuCursor(shown.cursor);
}

function visit(screen: VNode): Visit {
  if (shown) shown.cursor = menuCursor();
  shown = undefined;
  return { screen, key: ++visits };
}

/** Whether this screen is showing, or is under the one that is. */
export function isOpen(screen: VNode): boolean {
  return trail.value.some((each) => each.screen === screen);
}

export function openScreen(screen: VNode): void {
  trail.value = [...trail.value, visit(screen)];
}

/** Takes the place of an open screen of the same kind, and of those over it, so that a shortcut cannot pile them up. */
export function openOnce(screen: VNode): void {
  const index = trail.value.findIndex((each) => each.screen.type === screen.type);
  trail.value = [...trail.value.slice(0, index < 0 ? undefined : index), visit(screen)];
}

export function replaceScreen(screen: VNode): void {
  trail.value = [...trail.value.slice(0, -1), visit(screen)];
}

export function goBack(): void {
  if (trail.value.length > 1) trail.value = trail.value.slice(0, -1);
}

/** The title's cursor starts afresh, on what to do next. */
export function goToTitle(): void {
  trail.value = trail.value.slice(0, 1).map(({ screen, key }) => ({ screen, key }));
}

export function backHandler(leave: (() => void) | undefined): PressHandler {
  return ({ action, isRepeat }) => {
    if (action !== 'back') return false;
    if (!isRepeat && leave) {
      playSound('menu-back');
      leave();
    }
    return true;
  };
}
