import type { VNode } from 'preact';

export interface MenuItem {
  readonly label: string;
  /** Small print after the label. */
  readonly detail?: string;
  readonly run: () => void;
}

interface MenuProps {
  /** A falsy item is left out. */
  readonly items: readonly (MenuItem | false | undefined | null)[];
  /** The label of the item that starts with the focus. */
  readonly initial?: string;
  readonly onChoose?: (label: string) => void;
}

export function Menu({ items, initial, onChoose }: MenuProps): VNode {
  return (
    <div class="menu">
      {items.map(
        (item) =>
          item && (
            <button
              key={item.label}
              type="button"
              class="item"
              data-initial={item.label === initial || undefined}
              onClick={() => {
                onChoose?.(item.label);
                item.run();
              }}
            >
              {item.label}
              {item.detail && <small> {item.detail}</small>}
            </button>
          ),
      )}
    </div>
  );
}
