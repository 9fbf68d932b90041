import { signal } from '@preact/signals';

/** The file that the Workshop's cursor is on. Kept between visits, so that it is where it was left. */
export const pointedAt = signal<string | undefined>(undefined);

/** Moves the cursor to a level, after the list has been rendered again. */
export function focusLevel(fileName: string): void {
  pointedAt.value = fileName;
  setTimeout(() => document.querySelector<HTMLElement>(`[data-file="${CSS.escape(fileName)}"]`)?.focus());
}
