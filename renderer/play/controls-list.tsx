import type { VNode } from 'preact';
import { t } from '../../app/text/catalogue.ts';
import { hands } from '../input/hands.ts';
import { KeyCap } from '../input/key-cap.tsx';

export function ControlsList({ canRewind }: { canRewind?: boolean }): VNode {
  const own = canRewind
    ? ([
        ['undo', t('common.undo')],
        ['rewind', t('controls.rewind')],
        ['give-up', t('controls.start-again')],
        ['step', t('controls.step')],
      ] as const)
    : ([
        ['give-up', t('controls.give-up')],
        ['restart', t('controls.restart')],
      ] as const);
  const rows = [
    ['move', t('controls.move')],
    ['hint', t('play.hint')],
    ...own,
    ['pause', t('controls.pause')],
  ] as const;
  const shown = rows.filter(([action]) => hands.value !== 'touch' || (action !== 'step' && action !== 'restart'));
  return (
    <dl class="pairs">
      {shown.map(([action, text]) => (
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
