// The page comes with a notice that the game has not started. A style sheet holds it back for a while, so that it shows
// even if no script ever runs.

const notice = document.querySelector('.not-started') as HTMLElement;

/** Renders the first screen. It is laid out, but stays unseen until `showGame`. */
export function renderUnseen(render: () => void): void {
  // Preact would take the notice for a part of the screen.
  document.body.replaceChildren();
  render();
  document.body.prepend(notice);
}

export function showGame(): void {
  notice.remove();
}

export function sayStartFailed(error: unknown): void {
  notice.classList.add('failed');
  notice.append(Object.assign(document.createElement('pre'), { textContent: String(error) }));
  document.body.replaceChildren(notice);
  reportError(error);
}
