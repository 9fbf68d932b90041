import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { focusFirst } from '../input/focus.ts';
import { type PressHandler, usePresses } from '../input/presses.ts';
import { backHandler } from './navigation.ts';

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  /** It is not modal, and dims nothing: its class gives it a place in the screen. */
  readonly isDocked?: boolean;
  /** What Escape does, if anything. */
  readonly onBack?: () => void;
  readonly onPress?: PressHandler;
  readonly children: ComponentChildren;
}

/** A panel that takes all presses, open for as long as it is rendered. */
export function Dialog({ title, class: kind = '', isDocked, onBack, onPress, children }: DialogProps): VNode {
  const dialog = usePresses<HTMLDialogElement>((press) => onPress?.(press) || backHandler(onBack)(press));
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (isDocked) element?.show();
    else element?.showModal();
    focusFirst(element);
    raiseNoticeOver(element);
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={isDocked ? kind : `panel ${kind}`} aria-labelledby={titleId} tabIndex={-1}>
      <h2 id={titleId} class="clamped" dir="auto">
        {title}
      </h2>
      {children}
    </dialog>
  );
}

/** A notice waits for its answer, so a dialog that opens after it must not cover it. */
function raiseNoticeOver(opened: HTMLDialogElement | null): void {
  const notice = document.querySelector<HTMLDialogElement>('dialog.foremost[open]');
  if (!notice || notice === opened) return;
  notice.close();
  notice.showModal();
  focusFirst(notice);
}
