import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { viewport } from '../host/window-state.ts';

/** A heading on one line. If it is too long for its place, it is set in the narrow font before anything is cut. */
export function FittedTitle({ as: Heading = 'h1', text }: { as?: 'h1' | 'h2'; text: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const element = heading.current;
    element?.removeAttribute('data-narrow');
    element?.toggleAttribute('data-narrow', element.scrollWidth > element.clientWidth);
  }, [text, viewport.value]);
  return (
    <Heading ref={heading} dir="auto">
      {text}
    </Heading>
  );
}
