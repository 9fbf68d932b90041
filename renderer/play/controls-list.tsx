import type { VNode } from 'preact';
import { t } from '../../app/text/catalogue.ts';
import { KeyCap } from '../input/key-cap.tsx';

export function ControlsList({ canRewind }: { canRewind?: boolean }): VNode {
  const rows = [
    ['move', t('controls.move')],
    ['hint', t('play.hint')],
    ['give-up', canRewind ? t('controls.start-again') : t('controls.give-up')],
    ...(canRewind ? ([['rewind', t('controls.rewind')]] as const) : []),
    ['pause', t('controls.pause')],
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
