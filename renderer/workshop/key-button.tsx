import type { ComponentChildren, VNode } from 'preact';

export interface KeyButtonProps {
  readonly run: () => unknown;
  readonly isOn?: boolean;
  readonly isDisabled?: boolean;
  readonly shortcut?: string;
  readonly children: ComponentChildren;
}

export function KeyButton({ run, isOn, isDisabled, shortcut, children }: KeyButtonProps): VNode {
  return (
    <button
      type="button"
      class="key"
      aria-pressed={isOn}
      aria-disabled={isDisabled}
      title={shortcut}
      onClick={() => isDisabled || run()}
    >
      {children}
    </button>
  );
}
