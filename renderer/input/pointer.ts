import { playSound } from '../audio/sounds.ts';

/** A menu has one cursor, which the pointer moves as the arrows do. */
export function listenToPointer(): void {
  addEventListener('pointermove', ({ target, movementX, movementY }) => {
    const item = target instanceof Element ? target.closest<HTMLElement>('button.item:enabled') : null;
    const isTyping = document.activeElement?.matches('input, textarea');
    if (item && !isTyping && (movementX || movementY)) item.focus({ preventScroll: true });
  });
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button:not([data-quiet])')) playSound('menu-choose');
  });
}
