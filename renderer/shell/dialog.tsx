import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { focusFirst } from '../input/focus.ts';
import { type PressHandler, usePresses } from '../input/presses.ts';
import { backHandler } from './navigation.ts';

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  /** What Escape does, if anything. */
  readonly onBack?: () => void;
  readonly onPress?: PressHandler;
  readonly children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. */
export function Dialog({ title, class: kind = '', onBack, onPress, children }: DialogProps): VNode {
  const dialog = usePresses<HTMLDialogElement>((press) => onPress?.(press) || backHandler(onBack)(press));
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    focusFirst(element);
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={`panel ${kind}`} aria-labelledby={titleId} tabIndex={-1}>
      <h2 id={titleId} class="clamped" dir="auto">
        {title}
      </h2>
      {children}
    </dialog>
  );
}
