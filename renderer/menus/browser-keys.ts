import { BROWSER_BACK, NO_KEY, routePress } from '../input/presses.ts';
import { depth } from '../shell/navigation.ts';

/** How many of the game's own entries in the browser's history lead to this one. */
const entries = (): number => history.state?.depth ?? 0;

/** On the web page, the game handles F1 and the browser's Back button itself. */
export function takeBrowserKeys(showHelp: () => void): void {
  addEventListener('keydown', (event) => {
    if (event.code !== 'F1') return;
    event.preventDefault();
    if (!event.repeat) showHelp();
  });

  // Each screen gets a history entry as it opens. Browsers skip entries that are pushed in response to Back.
  let known = entries();
  const keepUp = (): void => {
    while (known < depth.peek()) history.pushState({ depth: ++known }, '');
  };
  depth.subscribe(keepUp);

  let address = location.href;
  addEventListener('popstate', () => {
    const isBack = entries() < known && location.href === address;
    [known, address] = [entries(), location.href];
    if (!isBack) return;
    // Back at the title leaves the page, skipping the entries of screens that were closed in some other way.
    if (depth.peek() === 0 && !document.querySelector('dialog[open]')) return history.go(-known - 1);
    routePress({ ...NO_KEY, action: 'back', code: BROWSER_BACK, isRepeat: false });
    if (known < depth.peek()) history.forward();
  });
  addEventListener('hashchange', () =>
    setTimeout(() => {
      // Read the address again, since a level's link has been removed from it by now.
      address = location.href;
      keepUp();
    }),
  );
}
