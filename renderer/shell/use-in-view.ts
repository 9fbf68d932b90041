import { useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Whether the element is in or near the visible part of its scrolling list, so that the rest can cost nothing. */
export function useInView<Target extends HTMLElement>(): [RefObject<Target | null>, boolean] {
  const target = useRef<Target>(null);
  const isInView = useSignal(false);
  useEffect(() => {
    const element = target.current;
    if (!element) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        isInView.value = entries.at(-1)?.isIntersecting ?? false;
      },
      { root: element.closest('.scrolls'), rootMargin: '25%' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [target, isInView.value];
}
