import { BROWSER_BACK, NO_KEY, routePress } from '../input/presses.ts';
import { depth } from '../shell/navigation.ts';
import { obey } from './host-messages.tsx';

/** How many of the game's own entries in the browser's history lead to this one. */
const entries = (): number => history.state?.depth ?? 0;

/** On the web page, F1 and Back are the game's. */
export function takeBrowserKeys(): void {
  addEventListener('keydown', (event) => {
    if (event.code !== 'F1') return;
    event.preventDefault();
    if (!event.repeat) void obey({ type: 'menu', command: 'help' });
  });

  // An entry for each screen, made as it opens: browsers skip those that are made in answer to Back itself.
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
    // At the title, the entries of screens that were closed some other way are passed over, and the page is left.
    if (depth.peek() === 0 && !document.querySelector('dialog[open]')) return history.go(-known - 1);
    routePress({ ...NO_KEY, action: 'back', code: BROWSER_BACK, isRepeat: false });
    if (known < depth.peek()) history.forward();
  });
  addEventListener('hashchange', () =>
    setTimeout(() => {
      // A level's link has been taken out of it by now.
      address = location.href;
      keepUp();
    }),
  );
}
