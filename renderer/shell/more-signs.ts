import { effect } from '@preact/signals';
import { isForFingers } from '../input/hands.ts';

/** Less than this is a rounding, or the hang of the last line. */
const LEAST_MORE_PX = 3;

function mark(box: Element): void {
  const hiddenPx = box.scrollHeight - box.clientHeight;
  const scrolls = hiddenPx >= LEAST_MORE_PX && getComputedStyle(box).overflowY === 'auto';
  if (!scrolls || box.localName === 'textarea') box.removeAttribute('data-more');
  else box.setAttribute('data-more', hiddenPx - box.scrollTop >= LEAST_MORE_PX ? 'below' : 'none');
}

/** A phone shows no scroll bar. So whatever scrolls is marked, and the style sheet gives it an arrow while there is more. */
export function showMoreSigns(): void {
  effect(() => {
    if (!isForFingers.value) return undefined;
    let frame = 0;
    const markAll = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => document.querySelectorAll('main *').forEach(mark));
    };
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    addEventListener('scroll', ({ target }) => target instanceof Element && mark(target), options);
    addEventListener('resize', markAll, options);
    document.fonts.addEventListener('loadingdone', markAll, options);
    const observer = new MutationObserver(markAll);
    observer.observe(document.body, { childList: true, subtree: true });
    markAll();
    return () => {
      stop.abort();
      observer.disconnect();
    };
  });
}
