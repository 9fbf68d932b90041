import type { VNode } from 'preact';
import { captions } from '../audio/captions.ts';

export function Captions(): VNode {
  return (
    <div class="captions">
      {captions.value.map((caption) => (
        <span key={caption}>[{caption}]</span>
      ))}
    </div>
  );
}
