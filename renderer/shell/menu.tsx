import type { VNode } from 'preact';

export interface MenuItem {
  readonly label: string;
  /** Small print after the label. */
  readonly detail?: string;
  /** It starts with the focus, in place of the first. */
  readonly isInitial?: boolean;
  readonly run: () => void;
}

/** A falsy item is left out. */
export type MenuItems = readonly (MenuItem | false | undefined | null)[];

export function Menu({ items }: { items: MenuItems }): VNode {
  return (
    <div class="menu">
      {items.map(
        (item, index) =>
          item && (
            <button
              key={index}
              type="button"
              class="item"
              data-initial={item.isInitial || undefined}
              onClick={() => item.run()}
            >
              {item.label}
              {item.detail && <small> {item.detail}</small>}
            </button>
          ),
      )}
    </div>
  );
}
