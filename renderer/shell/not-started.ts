// The page comes with a notice that the game has not started. A style sheet holds it back for a while, so that it shows
// even if no script ever runs.

const notice = document.querySelector('.not-started') as HTMLElement;

/** Call it before the first screen is rendered. */
export function clearPage(): void {
  document.body.replaceChildren();
}

export function sayStartFailed(error: unknown): void {
  notice.classList.add('failed');
  notice.append(Object.assign(document.createElement('pre'), { textContent: String(error) }));
  document.body.replaceChildren(notice);
  reportError(error);
}
