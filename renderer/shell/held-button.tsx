import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Action } from '../input/controls.ts';
import { Finger } from '../input/finger.ts';
import { pointerIn } from '../input/pointer.ts';

interface HeldButtonProps {
  readonly class: string;
  readonly label: string;
  /** From -1 to 1 across and down the button, and further once the pointer has slid off it. */
  readonly actionsAt: (across: number, down: number, before: readonly Action[]) => readonly Action[];
  readonly children: (held: readonly Action[]) => ComponentChildren;
}

/** Holds actions down as a key does. Of the pointers that are on it, the latest counts, wherever that slides. */
export function HeldButton({ class: kind, label, actionsAt, children }: HeldButtonProps): VNode {
  const finger = useMemo(() => new Finger(), []);
  /** What each pointer holds, in the order in which they landed. */
  const pointers = useMemo(() => new Map<number, readonly Action[]>(), []);
  const holdLatest = (): void => finger.hold([...pointers.values()].at(-1) ?? []);
  const follow = (event: PointerEvent): void => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const { x, y } = pointerIn(event.currentTarget as Element, event);
    pointers.set(event.pointerId, actionsAt(2 * x - 1, 2 * y - 1, before));
    holdLatest();
  };
  useEffect(() => {
    // The listeners are on the window, since a dialog that opens meanwhile takes the button's events away.
    const leaving = new AbortController();
    const lift = (event: Event): void => {
      if (event instanceof PointerEvent) pointers.delete(event.pointerId);
      else pointers.clear();
      holdLatest();
    };
    for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, lift, leaving);
    return () => {
      leaving.abort();
      finger.hold([]);
    };
  }, []);
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      title={label}
      data-held={finger.held.value.length > 0 || undefined}
      data-quiet
      tabIndex={-1}
      // The focus stays where it is, so that the keys go on working there.
      onMouseDown={(event) => event.preventDefault()}
      // A screen reader clicks with no pointer.
      onClick={({ detail }) => {
        if (detail === 0) finger.hold(actionsAt(0, 0, []));
        holdLatest();
      }}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        pointers.set(event.pointerId, []);
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
    >
      {children(finger.held.value)}
    </button>
  );
}
