import type { VNode } from 'preact';
import { frameOf, isMissing } from './pictures.ts';

/** A picture from gfx/ among the text of a menu or panel. Without a label it is decoration. */
export function Picture({ name, label }: { name: string; label?: string }): VNode {
  const { url, x, y, width, height } = frameOf(name);
  const style = {
    width: `${width}px`,
    height: `${height}px`,
    // A browser asks for a background again only if it has been taken away meanwhile.
    background: isMissing(name) ? 'none' : `url("${new URL(url, document.baseURI)}") ${-x}px ${-y}px`,
  };
  return <span class="picture" style={style} role="img" aria-label={label} aria-hidden={!label} />;
}
