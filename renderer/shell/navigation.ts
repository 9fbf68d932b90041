import { computed, signal } from '@preact/signals';
import { Fragment, h, type VNode } from 'preact';
import { playSound } from '../audio/sounds.ts';
import type { PressHandler } from '../input/presses.ts';

/** The screens that led to the present one. Only the last is mounted, so what must outlive a visit is in its props. */
const trail = signal<readonly VNode[]>([]);
let visits = 0;

export const currentScreen = computed(() => trail.value.at(-1));

/** A key of its own, so that one level's screen never inherits the state of another's. */
function visit(screen: VNode): VNode {
  return h(Fragment, { key: ++visits }, screen);
}

export function openScreen(screen: VNode): void {
  trail.value = [...trail.value, visit(screen)];
}

export function replaceScreen(screen: VNode): void {
  trail.value = [...trail.value.slice(0, -1), visit(screen)];
}

export function goBack(): void {
  if (trail.value.length > 1) trail.value = trail.value.slice(0, -1);
}

export function goToTitle(): void {
  trail.value = trail.value.slice(0, 1);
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
