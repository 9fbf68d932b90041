import type { Direction } from '../../app/game/command.ts';

const FOCUSABLE = ':is(button, input, textarea, [tabindex="0"]):not(:disabled, [hidden], [tabindex="-1"])';
/** Only this many neighbours in the document are measured, so that a long list costs no more than a short one. */
const NEIGHBOURS = 80;
const SCROLL_STEP_PX = 40;

/** The dialog in front, or else the screen. */
export function activeScope(): HTMLElement | null {
  const dialogs = [...document.querySelectorAll<HTMLElement>('dialog[open]')];
  return document.activeElement?.closest('dialog') ?? dialogs.at(-1) ?? document.querySelector('main');
}

/** Whether presses now steer a game. Otherwise they work a menu, where the arrows and the cross move whatever is bound to them. */
export function isSteering(): boolean {
  return activeScope()?.matches('main[data-steered]') ?? false;
}

/** Where a menu's cursor was. Controls are known by their labels, since a screen is built anew at each visit. */
export interface MenuCursor {
  readonly focused: string | undefined;
  /** The control that the screen itself suggested. */
  readonly initial: string | undefined;
}

export function menuCursor(): MenuCursor {
  return { focused: labelOf(document.activeElement), initial: labelOf(initialIn(activeScope())) };
}

/** Puts the cursor back, unless the screen now suggests something else, such as the level after one that he has won. */
export function restoreMenuCursor({ focused, initial }: MenuCursor): void {
  const scope = activeScope();
  if (labelOf(initialIn(scope)) !== initial) return;
  focusableIn(scope)
    .find((each) => labelOf(each) === focused)
    ?.focus();
}

function labelOf(control: Element | null | undefined): string | undefined {
  const named = control?.closest('label') ?? control;
  return control?.getAttribute('aria-label') ?? named?.textContent ?? undefined;
}

function initialIn(scope: HTMLElement | null): HTMLElement | undefined {
  return focusableIn(scope).find((each) => each.matches('[data-initial]'));
}

export function focusFirst(scope: HTMLElement | null): void {
  (initialIn(scope) ?? focusableIn(scope)[0] ?? scope)?.focus();
}

/** Call it when a control may have gone from under the cursor. */
export function rescueFocus(): void {
  if (document.activeElement === document.body) focusFirst(activeScope());
}

/** Moves to the nearest control that way; up and down wrap round. False if there is nowhere to go. */
export function moveFocus(scope: HTMLElement, from: HTMLElement, direction: Direction): boolean {
  const isVertical = direction === 'up' || direction === 'down';
  const sign = direction === 'up' || direction === 'left' ? -1 : 1;
  if (isVertical && from.matches('.scrolls') && scrolled(from, sign)) return false;

  const all = focusableIn(scope);
  const index = all.indexOf(from);
  const near = index < 0 ? [] : all.slice(Math.max(index - NEIGHBOURS, 0), index + NEIGHBOURS);
  const origin = from.getBoundingClientRect();
  const [nearest] = near
    .map((element) => ({ element, cost: costOfMove(origin, element.getBoundingClientRect(), isVertical, sign) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost);
  const target = nearest?.element ?? (isVertical || index < 0 ? all.at(sign < 0 ? -1 : 0) : undefined);
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: 'nearest' });
  return target !== undefined && target !== from;
}

function focusableIn(scope: HTMLElement | null): HTMLElement[] {
  const inside = [...(scope?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
  return inside.filter((element) => element.closest('dialog, main') === scope);
}

function scrolled(element: HTMLElement, sign: number): boolean {
  const before = element.scrollTop;
  element.scrollBy(0, sign * SCROLL_STEP_PX);
  return element.scrollTop !== before;
}

/**
 * The cost of moving the focus to `to`. It is infinite unless `to` lies wholly that way, and sideways distance costs
 * extra.
 */
function costOfMove(from: DOMRect, to: DOMRect, isVertical: boolean, sign: number): number {
  const [start, end, side, otherSide] = isVertical
    ? (['top', 'bottom', 'left', 'right'] as const)
    : (['left', 'right', 'top', 'bottom'] as const);
  const ahead = sign > 0 ? to[start] - from[end] : from[start] - to[end];
  const aside = Math.max(to[side] - from[otherSide], from[side] - to[otherSide], 0);
  if (ahead < -1 || to.width === 0) return Number.POSITIVE_INFINITY;
  return ahead + aside * 4 + Math.abs(to[side] - from[side]) / 100;
}
