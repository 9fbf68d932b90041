import type { VNode } from 'preact';
import { KeyCap } from '../input/key-cap.tsx';

export function ControlsList({ canRewind }: { canRewind?: boolean }): VNode {
  const rows = [
    ['move', 'Walk, climb'],
    ['hint', 'Hint'],
    ['give-up', canRewind ? 'Start again' : 'Give up a life'],
    ...(canRewind ? ([['rewind', 'Hold: rewind']] as const) : []),
    ['pause', 'Pause'],
  ] as const;
  return (
    <dl class="pairs">
      {rows.map(([action, text]) => (
        <div>
          <dt>{text}</dt>
          <dd>
            <KeyCap action={action} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
