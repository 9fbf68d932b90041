import type { ComponentChildren, VNode } from 'preact';

export interface KeyButtonProps {
  readonly run: () => unknown;
  readonly isOn?: boolean;
  readonly isDisabled?: boolean;
  /** Shown under the mouse: its shortcut, or what it does. */
  readonly tooltip?: string;
  readonly children: ComponentChildren;
}

export function KeyButton({ run, isOn, isDisabled, tooltip, children }: KeyButtonProps): VNode {
  return (
    <button
      type="button"
      class="key"
      aria-pressed={isOn}
      aria-disabled={isDisabled}
      title={tooltip}
      onClick={() => isDisabled || run()}
    >
      {children}
    </button>
  );
}
