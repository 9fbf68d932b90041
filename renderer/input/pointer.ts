import type { Point } from '../../app/game/geometry.ts';
import { playSound } from '../audio/sounds.ts';
import { viewport } from '../host/window-state.ts';
import { hands, hasBeenTouched, noteHands } from './hands.ts';

/** On a map the pointer crosses other stops on its way, so a stop gets the focus only when the pointer rests on it. */
const DWELL_MS = 200;
/** A tap's click comes after its finger has lifted, and must find the screen as it was. */
const CLICK_DELAY_MS = 120;

let isFinger = false;
let isStray = false;

/** Whether the click that is being handled came from a finger. Not every browser says so in the click itself. */
export function isTap({ detail }: MouseEvent): boolean {
  return isFinger && detail > 0;
}

/** Whether this press is the second half of a double click whose first half opened another screen. */
export function isStrayPress(): boolean {
  return isStray;
}

export function listenToPointer(): void {
  moveCursorWithMouse();
  followFingers();
  dropStrayClicks();
  addEventListener('click', ({ target }) => {
    if (closest(target, 'button:not([data-quiet])')) playSound('menu-choose');
  });
}

/** Where the pointer is in an element, from 0 to 1 across and down. */
export function pointerIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  // Safari before 26 divides a rectangle by the CSS zoom. The surround's true width is known, so the error can be
  // measured.
  const surround = element.closest('.surround')?.getBoundingClientRect().width;
  const ratio = surround ? viewport.peek().width / surround : 1;
  const unit = Math.abs(ratio - 1) < 0.01 ? 1 : ratio;
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (clientX / unit - left) / width, y: (clientY / unit - top) / height };
}

function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

/** A menu has one cursor, which the mouse moves as the arrows do. */
function moveCursorWithMouse(): void {
  let dwelling: ReturnType<typeof setTimeout> | undefined;
  addEventListener('keydown', () => clearTimeout(dwelling));
  addEventListener('pointermove', ({ target, pointerType, movementX, movementY }) => {
    if (pointerType === 'touch' || !(movementX || movementY)) return;
    clearTimeout(dwelling);
    const item = closest(target, 'button.item:enabled');
    if (!item || document.activeElement?.matches('input, textarea')) return;
    const focus = (): void => item.focus({ preventScroll: true });
    if (item.matches('[data-dwell]')) dwelling = setTimeout(focus, DWELL_MS);
    else focus();
  });
}

function followFingers(): void {
  const onDown = ({ pointerType }: PointerEvent): void => {
    isFinger = pointerType === 'touch';
    if (isFinger && hands.peek() === 'touch') hasBeenTouched.value = true;
  };
  const settle = (): void => noteHands(isFinger ? 'touch' : 'keys');
  addEventListener('pointerdown', onDown, true);
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, () => isFinger !== (hands.peek() === 'touch') && setTimeout(settle, CLICK_DELAY_MS), true);
  }
  // Safari gives a button no focus when it is clicked, and much here follows the focus.
  addEventListener(
    'click',
    ({ target, detail }) =>
      detail > 0 && closest(target, 'button:not([tabindex="-1"])')?.focus({ preventScroll: true }),
    true,
  );
}

function dropStrayClicks(): void {
  let first: Element | null = null;
  const onDown = (event: MouseEvent): void => {
    // A double click on Back is allowed, since the player means to go back twice.
    isStray = event.detail > 1 && first?.isConnected === false && !closest(event.target, '.back');
    if (isStray) event.preventDefault();
    else first = closest(event.target, 'button');
  };
  addEventListener('mousedown', onDown, true);
  addEventListener('click', (event) => isStray && event.detail > 1 && event.stopPropagation(), true);
}
