import type { VNode } from 'preact';
import type { PlayMode } from '../../app/play/play-mode.ts';
import { t } from '../../app/text/catalogue.ts';
import { hands } from '../input/hands.ts';
import { KeyCap } from '../input/key-cap.tsx';
import { DECKS } from './decks.ts';

export function ControlsList({ mode }: { mode: PlayMode }): VNode {
  const own =
    mode !== 'three-lives'
      ? ([
          ['undo', t('common.undo')],
          ['redo', t('common.redo')],
          ['rewind', t('controls.rewind')],
          ['give-up', t('controls.start-again')],
          ...(mode === 'time-trial' ? ([['step', t('controls.step')]] as const) : []),
        ] as const)
      : ([
          ['give-up', t('controls.give-up')],
          ['restart', t('controls.restart')],
        ] as const);
  const rows = [
    ['move', t('controls.move')],
    ...(mode === 'puzzle'
      ? ([
          ['hurry', t('controls.hurry')],
          ['look', t('controls.look')],
        ] as const)
      : []),
    ['hint', t('play.hint')],
    ...own,
    ['pause', t('controls.pause')],
  ] as const;
  const onDeck = ['move', ...[...DECKS[mode].near, ...DECKS[mode].far].map(([action]) => action)];
  const shown = rows.filter(([action]) => hands.value !== 'touch' || onDeck.includes(action));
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
